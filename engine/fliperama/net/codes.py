"""Room codes: ten characters that are hard to misread, and proof of knowing them."""

import hmac
import re
import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 10

_LOOKALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    """A random room code."""
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def parse_code(text: str) -> str:
    """Read a typed room code, or raise `ValueError`.

    Case, spaces and dashes do not matter, and O, I or L stand for the digit that they resemble.
    """
    plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES)
    code = re.sub(r"[\s\-_\u2010-\u2015]", "", plain)
    if len(code) != LENGTH or not set(code) <= set(ALPHABET):
        raise ValueError(f"{text!r} is not a room code, like 7K2MQ-9XD4B")
    return code


def spell_code(code: str) -> str:
    """A room code as it is shown to people: `7K2MQ-9XD4B`."""
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def proof(code: str, purpose: bytes, nonce: bytes) -> bytes:
    """An HMAC that shows knowledge of a room code without revealing it."""
    return hmac.digest(code.encode(), purpose + nonce, "sha256")


def proves(claim: bytes, code: str, purpose: bytes, nonce: bytes) -> bool:
    """Whether `claim` is the right `proof`."""
    return hmac.compare_digest(claim, proof(code, purpose, nonce))
