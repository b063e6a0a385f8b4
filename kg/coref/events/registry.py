"""The methods by name. Each family is imported only when it is asked for."""

from pathlib import Path

from kg.coref.events.method import Method
from kg.errors import UsageError

SAQUETE_NAMES = (
    "wordnet",
    *(f"{base}-{part}" for base in ("word2vec", "lda") for part in ("both", "head", "args")),
)
NETWORK_NAMES = ("cce", "core", "core-cce", "core-cce-lemma")
KENYON_DEAN_NAMES = ("lemma", "lemma-delta", "unsupervised", *NETWORK_NAMES)
METHOD_NAMES = ("default", *SAQUETE_NAMES, *KENYON_DEAN_NAMES)


def load_method(name: str, model: Path | None = None) -> Method:
    """Return a method. `model` is trained weights, word vectors, an LDA model or WordNet."""
    if name not in METHOD_NAMES:
        raise UsageError(f"no method is called {name!r}; choose from {', '.join(METHOD_NAMES)}")
    if model is not None and not model.exists():
        raise UsageError(f"{model}: no such file or folder; name a model for {name}, or none")
    if name in SAQUETE_NAMES:
        from kg.coref.events.saquete.methods import load_saquete

        return load_saquete(name, model)
    if name in KENYON_DEAN_NAMES:
        from kg.coref.events.kenyon_dean.methods import load_kenyon_dean

        return load_kenyon_dean(name, model)
    from kg.coref.events.default.method import DefaultMethod

    return DefaultMethod.load(model)
