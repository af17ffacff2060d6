"""What a room's code becomes on a tracker: a hash to meet under, and a key to encrypt offers."""

import base64
import secrets

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

_NONCE = 12


class RoomCipher:
    """Encrypts WebRTC offers and answers with a key derived from the room code.

    A tracker shows every hash to anyone, so scrypt makes each guess at a code expensive.
    """

    def __init__(self, title: str, code: str) -> None:
        secret = Scrypt(f"fliperama {title}".encode(), 42, 2**14, 8, 1).derive(code.encode())
        self.info_hash = secret[:10].hex()
        self._cipher = ChaCha20Poly1305(secret[10:])

    def encrypt(self, text: str, context: str) -> str:
        """The result decrypts only with the same `context`. An answer's context is its offer."""
        nonce = secrets.token_bytes(_NONCE)
        encrypted = self._cipher.encrypt(nonce, text.encode(), context.encode())
        return base64.b64encode(nonce + encrypted).decode()

    def decrypt(self, encrypted: str, context: str) -> str | None:
        try:
            data = base64.b64decode(encrypted, validate=True)
            return self._cipher.decrypt(data[:_NONCE], data[_NONCE:], context.encode()).decode()
        except (InvalidTag, ValueError):
            return None
