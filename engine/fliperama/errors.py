"""The error for a user's mistakes, safe printing to stderr, and what no report may hold."""

import re
import sys
from contextlib import suppress

from fliperama import identity

HIDDEN = "***"

_secrets: set[str] = set()


class UserError(Exception):
    """A problem that the user can fix, such as bad input or a missing file.

    The command line prints the message, with no traceback, and exits with status 2.
    """


def tell_terminal(message: str) -> None:
    """Print to stderr, and never raise: it may be a log on the very disk that is full."""
    with suppress(OSError):
        print(message, file=sys.stderr)


def complain(message: str) -> None:
    """Like `tell_terminal`, after the program's name."""
    tell_terminal(f"{identity.current().id}: {message}")


def keep_secret(*values: str) -> None:
    """Have `without_secrets` hide these from now on."""
    _secrets.update(filter(None, values))


def without_secrets(text: str) -> str:
    """Any library's error may quote a password or a token, plainly or as a `repr`."""
    for secret in sorted(_secrets, key=len, reverse=True):
        for spelling in (secret, repr(secret)[1:-1], repr(secret.encode(errors="replace"))[2:-1]):
            text = re.sub(rf"(?<![^\W_]){re.escape(spelling)}(?![^\W_])", HIDDEN, text)
    return text
