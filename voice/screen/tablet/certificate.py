"""The self-signed certificate. A browser gives a page the microphone only over HTTPS."""

import logging
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from rollalong.voice.screen.tablet.files import folder, write_private

log = logging.getLogger(__name__)

LIFETIME = timedelta(days=820)
"""Apple's systems refuse a server's certificate that lasts more than 825 days."""
RENEWAL = timedelta(days=30)


def server_context(host: str, now: datetime | None = None) -> ssl.SSLContext:
    """TLS with the stored certificate. A new one costs a warning, so it is kept while it fits."""
    now = now or datetime.now(UTC)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        certificate = _load()
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if _name(host) in names and now + RENEWAL < certificate.not_valid_after_utc:
            context.load_cert_chain(_file())
            return context
        log.warning("The certificate is old or is for another address, so a new one is made.")
    except FileNotFoundError:
        pass
    except (OSError, ValueError, x509.ExtensionNotFound):
        log.warning("The certificate in %s cannot be read, so a new one is made.", _file())
    write_private(_file(), _create(host, now))
    context.load_cert_chain(_file())
    return context


def fingerprint() -> str:
    return _load().fingerprint(hashes.SHA256()).hex(":").upper()


def _file() -> Path:
    return folder() / "certificate.pem"


def _load() -> x509.Certificate:
    return x509.load_pem_x509_certificate(_file().read_bytes())


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _create(host: str, now: datetime) -> bytes:
    """A certificate and its key, as PEM. It cannot sign others."""
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Rollalong")])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + LIFETIME)
        .add_extension(x509.SubjectAlternativeName([_name(host)]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return certificate.public_bytes(pem) + private
