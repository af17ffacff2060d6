"""Room codes: ten characters that are hard to misread, and proof of knowing them."""

import hmac
import re
import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 10

_LOOKALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def parse_code(text: str) -> str:
    """In any case, with spaces or dashes, and with O, I or L for the digit that it resembles."""
    plain = unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES)
    code = re.sub(r"[\s\-_\u2010-\u2015]", "", plain)
    if len(code) != LENGTH or not set(code) <= set(ALPHABET):
        raise ValueError(f"{text!r} is not a room code, like 7K2MQ-9XD4B")
    return code


def spell_code(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def proof(code: str, purpose: bytes, nonce: bytes) -> bytes:
    return hmac.digest(code.encode(), purpose + nonce, "sha256")


def proves(claim: bytes, code: str, purpose: bytes, nonce: bytes) -> bool:
    return hmac.compare_digest(claim, proof(code, purpose, nonce))
