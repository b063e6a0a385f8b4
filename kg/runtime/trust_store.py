"""Hands the system's certificates to Java.

A downloaded Java trusts only its own list, and so fails behind a proxy that inspects HTTPS. Java
reads no PEM bundle and keytool imports one certificate a run, so we write its JKS format directly.
"""

import hashlib
import ssl
import struct
from pathlib import Path

_MAGIC, _VERSION, _TRUSTED_CERTIFICATE = 0xFEEDFEED, 2, 2
_PASSWORD = "changeit"  # Java's default. The store holds nothing secret.
_CHECKSUM_SALT = b"Mighty Aphrodite"  # Fixed by the format.


def trust_options(file: Path) -> list[str]:
    """Writes the store, and returns options that select it for a Java started in its folder."""
    certificates = ssl.create_default_context().get_ca_certs(binary_form=True)
    if not certificates:
        return []
    body = struct.pack(">III", _MAGIC, _VERSION, len(certificates))
    body += b"".join(_entry(f"system-{n}", der) for n, der in enumerate(certificates))
    checksum = hashlib.sha1(_PASSWORD.encode("utf-16-be") + _CHECKSUM_SALT + body).digest()
    file.write_bytes(body + checksum)
    return [
        f"-Djavax.net.ssl.trustStore={file.name}",
        "-Djavax.net.ssl.trustStoreType=JKS",
        f"-Djavax.net.ssl.trustStorePassword={_PASSWORD}",
    ]


def _entry(alias: str, certificate: bytes) -> bytes:
    created = struct.pack(">Q", 0)
    header = struct.pack(">I", _TRUSTED_CERTIFICATE) + _text(alias) + created + _text("X.509")
    return header + struct.pack(">I", len(certificate)) + certificate


def _text(value: str) -> bytes:
    return struct.pack(">H", len(value)) + value.encode("ascii")
