"""stdout and stderr, when their disk is full or their terminal is gone."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from fliperama.errors import UserError


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Output that is lost raises `UserError`, or `BrokenPipeError` if its reader has left.

    Writing to stderr, or to a terminal that has been closed, never raises.
    """
    with ExitStack() as stack:
        if sys.stderr:  # a Windows program with no console has neither
            stack.enter_context(redirect_stderr(cast(TextIO, _Guard(sys.stderr, vital=False))))
        if sys.stdout:
            stack.enter_context(redirect_stdout(cast(TextIO, _Guard(sys.stdout, vital=True))))
            stack.callback(sys.stdout.flush)
        yield


class _Guard:
    def __init__(self, stream: TextIO, *, vital: bool) -> None:
        self._stream, self._vital, self._terminal = stream, vital, stream.isatty()
        if isinstance(stream, io.TextIOWrapper) and stream.errors == "strict":
            stream.reconfigure(errors="backslashreplace")  # a file's name may be any bytes

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        # Otherwise Python fails again on its last flush, and changes the exit status.
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())
        if not self._vital or (self._terminal and error.errno == errno.EIO):
            return
        if isinstance(error, BrokenPipeError):
            raise error
        raise UserError(f"cannot write to stdout: {error.strerror}") from error
