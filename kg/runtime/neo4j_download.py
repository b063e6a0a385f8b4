"""Downloads Neo4j Community and Neo4j Browser, which their makers publish on Maven Central."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from kg.errors import SetupError
from kg.runtime.cache import installed
from kg.runtime.java import QUICK_START, Java
from kg.runtime.progress import progress
from kg.runtime.trust_store import trust_options

_NEO4J = "5.26.30"
_BROWSER = "5.24.0"
_MAVEN = "3.9"
_COPY_JARS = "org.apache.maven.plugins:maven-dependency-plugin:3.7.0:copy-dependencies"
_EXPECTED_DOWNLOADS = 784  # Only the progress bar depends on it.

_POM = f"""\
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>chronokg</groupId><artifactId>local-neo4j</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.neo4j</groupId><artifactId>neo4j</artifactId>
      <version>{_NEO4J}</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.client</groupId><artifactId>neo4j-browser</artifactId>
      <version>{_BROWSER}</version>
    </dependency>
  </dependencies>
</project>
"""


def neo4j_class_path(java: Java) -> Path:
    """The class path of the server, which is downloaded on first use."""
    return installed(f"neo4j-{_NEO4J}", lambda folder: _download(java, folder)) / "lib" / "*"


def _download(java: Java, folder: Path) -> None:
    maven = shutil.which("mvn") or installed(f"maven-{_MAVEN}", _download_maven) / "bin" / "mvn"
    log = folder / "maven.log"
    # A new folder for each attempt: the Maven of a killed command may still write to the last.
    with tempfile.TemporaryDirectory(dir=folder) as work:
        if not _run_maven(Path(maven), java, Path(work), log):
            raise SetupError(
                f"cannot download Neo4j from Maven Central ({log} says why); check the network "
                "and run the command again, or set NEO4J_URI to use a server of your own"
            )
        Path(work, "lib").rename(folder / "lib")


def _run_maven(maven: Path, java: Java, work: Path, log: Path) -> bool:
    (work / "pom.xml").write_text(_POM)
    # Maven splits its options at spaces, so every path in them is relative to `work`.
    options = [*QUICK_START]
    if java.downloaded or "SSL_CERT_FILE" in os.environ:
        options += trust_options(work / "certificates.jks")
    options.append(os.environ.get("MAVEN_OPTS", ""))
    command = [str(maven), "--batch-mode", "--strict-checksums", _COPY_JARS]
    command += ["-DincludeScope=runtime", "-DoutputDirectory=lib", "-Dmaven.repo.local=repository"]

    with (
        progress(f"Downloading Neo4j {_NEO4J} (GPL-3, 137 MB)") as report,
        log.open("wb") as record,
        subprocess.Popen(
            command,
            cwd=work,
            env=java.environment() | {"MAVEN_OPTS": " ".join(options)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process,
    ):
        downloads = 0
        for line in process.stdout or ():
            record.write(line)
            downloads += b"Downloaded from" in line
            report(downloads / _EXPECTED_DOWNLOADS)
    return process.returncode == 0


def _download_maven(folder: Path) -> None:
    from kg.runtime.conda import unpack_package

    # Without its dependencies, which would be a second Java.
    unpack_package("Maven", f"maven {_MAVEN}.*", folder)
