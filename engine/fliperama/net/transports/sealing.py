"""What a room's code becomes on a tracker: a hash to meet under, and a key to seal offers with."""

import base64
import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

_NONCE = 12


class Seal:
    """A tracker shows every hash to anyone, so each guess at a code is made to cost an scrypt."""

    def __init__(self, title: str, code: str) -> None:
        secret = Scrypt(f"fliperama {title}".encode(), 42, 2**14, 8, 1).derive(code.encode())
        self.info_hash = secret[:10].hex()
        self._cipher = ChaCha20Poly1305(secret[10:])

    def close(self, text: str, context: str) -> str:
        """It opens only in the same `context`: an answer's is its offer."""
        nonce = secrets.token_bytes(_NONCE)
        sealed = self._cipher.encrypt(nonce, text.encode(), context.encode())
        return base64.b64encode(nonce + sealed).decode()

    def open(self, sealed: str, context: str) -> str | None:
        try:
            data = base64.b64decode(sealed, validate=True)
            return self._cipher.decrypt(data[:_NONCE], data[_NONCE:], context.encode()).decode()
        except (InvalidTag, ValueError):
            return None
