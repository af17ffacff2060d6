"""The one kind of error that is the user's to mend, and the telling of trouble."""

import sys
from contextlib import suppress


class UserError(Exception):
    """Bad input or a missing resource. The command line prints the message and exits 2."""


def tell_terminal(message: str) -> None:
    """Never raises: stderr may be a log on the very disk that is full."""
    with suppress(OSError):
        print(message, file=sys.stderr)
