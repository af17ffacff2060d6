"""The error for a user's mistakes, and safe printing to stderr."""

import sys
from contextlib import suppress


class UserError(Exception):
    """A problem that the user can fix, such as bad input or a missing file.

    The command line prints the message, with no traceback, and exits with status 2.
    """


def tell_terminal(message: str) -> None:
    """Print to stderr, and never raise: it may be a log on the very disk that is full."""
    with suppress(OSError):
        print(message, file=sys.stderr)
