FROM python:3.12-slim AS build
RUN python -m venv /opt/chronokg
COPY . /source
RUN /opt/chronokg/bin/pip install --no-cache-dir /source
# The language model and Tesseract are part of the image, so a running container needs no network.
RUN KG_CACHE=/opt/cache /opt/chronokg/bin/python -c \
    "from kg.runtime.language_model import language_model_path; language_model_path()" \
    && KG_CACHE=/opt/cache /opt/chronokg/bin/python -c \
    "from kg.runtime.tesseract import find_tesseract; find_tesseract()" \
    && chmod -R a+rX /opt/cache

FROM python:3.12-slim
RUN useradd --create-home --uid 1000 kg
COPY --from=build /opt /opt
ENV PATH=/opt/chronokg/bin:$PATH KG_CACHE=/opt/cache PYTHONUNBUFFERED=1
USER kg
WORKDIR /home/kg
ENTRYPOINT ["kg"]
CMD ["--help"]
