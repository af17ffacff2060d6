"""Keeps passwords out of the message about a wrong call.

A mistyped call cannot be parsed, so this goes by the look of its words.
"""

import re
from collections.abc import Sequence
from urllib.parse import unquote_plus

from fliperama.errors import HIDDEN

_NAME = r"(?:t[urn]{2,3}[-_ ]?(?:cred|pass|senha)|(?:cred|credential|password|senha)(?=[=: ]|$))"
_AFTER_NAME = re.compile(rf"({_NAME}[=: ]?)(.*)", re.IGNORECASE | re.DOTALL)
_ASSIGNED = re.compile(rf"({_NAME}[=:]|^cannot read \S*{_NAME} )[^\s'\"]+", re.IGNORECASE)
_LOGIN = re.compile(r"(?<=:).*(?=@)", re.DOTALL)
_QUOTED = re.compile(r"""(?<!\w)(['"])((?:\\.|(?!\1).)*)\1""")


def redacted(message: str, argv: Sequence[str]) -> str:
    """The message, less whatever it quotes of a password in this call."""
    public = _public_words(argv)
    if public == list(argv):
        return message
    typed, safe = _searchable(argv), _searchable(public)

    def quote(found: re.Match[str]) -> str:
        text = found[2].lower().lstrip("-")
        if text in safe or (text not in typed and "\\" not in text):
            return found[0]
        masked = _masked(found[2])
        return repr(HIDDEN if masked == found[2] else masked)

    return _ASSIGNED.sub(rf"\1{HIDDEN}", _QUOTED.sub(quote, message))


def _public_words(argv: Sequence[str]) -> list[str]:
    """A password may hold spaces that were not quoted, so it runs on to the next long flag."""
    words, in_password, value_next = [], False, False
    for word in argv:
        if word.startswith("--") and not value_next:
            in_password = False
        words.append(HIDDEN if in_password else _masked(word))
        named = None if in_password else _AFTER_NAME.search(word)
        value_next = bool(named and not named[2])
        in_password |= bool(named)
    return words


def _masked(word: str) -> str:
    word = _LOGIN.sub(HIDDEN, word)
    return _AFTER_NAME.sub(lambda found: found[1] + HIDDEN * bool(found[2]), word)


def _searchable(words: Sequence[str]) -> str:
    """Messages may quote a word in lower case, or as decoded from a URL."""
    return "\n".join([*words, *map(unquote_plus, words)]).lower()
