"""A maker's mistakes, told at their own line."""

import difflib
import inspect
import linecache
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import CodeType, FrameType
from typing import NamedTuple

from fliperama.errors import UserError

_NOT_MAKERS = frozenset({"fliperama", "numpy", *sys.stdlib_module_names}) - {"__main__"}


class Line(NamedTuple):
    """A line of a maker's source."""

    file: str
    number: int

    @staticmethod
    def of(code: CodeType) -> "Line":
        return Line(code.co_filename, code.co_firstlineno)

    def __str__(self) -> str:
        shown = Path(self.file)
        with suppress(ValueError, OSError):
            shown = shown.relative_to(Path.cwd())
        return f"{shown}:{self.number}"

    def tell(self, problem: str) -> str:
        """The place, the problem, and under them the line's own words."""
        linecache.checkcache(self.file)
        words = linecache.getline(self.file, self.number).strip()
        return f"{self}: {problem}" + (f"\n    {words}" if words else "")


class GameError(UserError):
    """A mistake in a game's code. Its message names the line, the cause and the remedy."""


class MissingError(GameError, AttributeError):
    """An attribute that is not there, so that `hasattr` and `getattr` work as usual."""


def mistake(problem: str, line: Line | None = None, kind: type[GameError] = GameError) -> GameError:
    """An error to raise. By default it is told at the maker's line that is running."""
    line = line or makers_line(sys._getframe())
    return kind(line.tell(problem) if line else problem)


@contextmanager
def told_as_mistakes() -> Iterator[None]:
    """A lower layer's `UserError` names no line, so tell it at the maker's."""
    try:
        yield
    except GameError:
        raise
    except UserError as error:
        raise mistake(str(error)) from None


def makers_line(frame: FrameType | None) -> Line | None:
    """The innermost line, from this frame outward, that is not the engine's or a library's."""
    while frame and not is_makers(frame):
        frame = frame.f_back
    return frame and Line(frame.f_code.co_filename, frame.f_lineno)


def is_makers(frame: FrameType) -> bool:
    package, file = frame.f_globals.get("__name__", "").partition(".")[0], frame.f_code.co_filename
    # What `dataclass` and `namedtuple` generate has no file.
    return package not in _NOT_MAKERS and file != "<string>" and "site-packages" not in file


def makers_traceback(error: BaseException) -> str:
    """Without the engine's calls that led to the maker's first, unless they made none."""
    start = error.__traceback__
    while start and not is_makers(start.tb_frame):
        start = start.tb_next
    return "".join(traceback.format_exception(type(error), error, start or error.__traceback__))


def choices(word: object, known: Iterable[str], noun: str, *, most: int = 60) -> str:
    """What to add to "there is no such name": the nearest one, and all of them."""
    names = list(known)
    if not names:
        return f"There are no {noun}."
    near = difflib.get_close_matches(str(word), names, 1, 0.6)
    guess = f"Did you mean {near[0]!r}? " if near else ""
    more = ", …" if len(names) > most else "."
    return f"{guess}The {noun} are {', '.join(names[:most])}{more}"


def check_takes(function: Callable[..., object], counts: Iterable[int], given: str) -> None:
    """Raise here, and not when it is called, unless it takes one of these counts of arguments."""
    with suppress(ValueError):  # a built-in may have no signature
        signature = inspect.signature(function)
        for count in counts:
            with suppress(TypeError):
                signature.bind(*[None] * count)
                return
        name = getattr(function, "__name__", "the function")
        raise mistake(f"{name}{signature} will be called with {given}")


def shown(value: object) -> str:
    """A value for a message, cut short if it is long."""
    text = " ".join(repr(value).split())
    return text if len(text) <= 60 else f"{text[:57]}..."
