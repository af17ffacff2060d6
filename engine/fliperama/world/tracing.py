"""Finding the maker's line that did something, by running their code again."""

import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from fliperama.mistakes import Line, is_makers


class _FoundError(BaseException):
    """Not an Exception, or a maker's own `except` would swallow it."""


def first_line_that(has_done_it: Callable[[], bool], run: Callable[[], object]) -> Line | None:
    """Call `run`, and stop it after the first of the maker's lines that makes this true."""
    last: Line | None = None

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal last
        if not is_makers(frame):
            return None
        if last and has_done_it():
            raise _FoundError
        # After a return, what happens next is the rest of the caller's line.
        caller = frame.f_back
        at = caller if event == "return" and caller and is_makers(caller) else frame
        last = Line(at.f_code.co_filename, at.f_lineno)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        with suppress(Exception):  # the mistake that is being traced matters more
            run()
    except _FoundError:
        return last
    finally:
        sys.settrace(before)
    return None
