"""Which certificates are trusted, and why one was not."""

import ssl
from functools import cache

from fliperama.net.problems import Problem
from fliperama.system import FROZEN

# OpenSSL's X509_V_ERR codes: not yet valid, expired, another host's, another address's.
_REFUSALS: dict[int, Problem] = {9: "tls_date", 10: "tls_date", 62: "tls_name", 64: "tls_name"}


@cache
def client_context() -> ssl.SSLContext:
    """Trusts the system's authorities and certifi's: python.org's macOS build finds none itself."""
    context = ssl.create_default_context()
    if not FROZEN:  # an archive has no certifi, and is pointed at the system's
        import certifi

        context.load_verify_locations(certifi.where())
    return context


def tls_problem(error: Exception) -> Problem | None:
    if isinstance(error, ssl.SSLCertVerificationError):
        return _REFUSALS.get(error.verify_code, "tls_untrusted")
    return "tls_failed" if isinstance(error, ssl.SSLError) else None
