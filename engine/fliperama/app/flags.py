"""Options of the command line that a title may add, and readers for common values."""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

SMALLEST_SIDE, LARGEST_SIDE = 64, 8192

Name = TypeVar("Name", bound=str)

_LEVEL_NAMES = "fase", "level"


@dataclass(frozen=True)
class Flag:
    """An option of the command line. Its value is found under the first of its `names`."""

    names: tuple[str, ...]
    """Without dashes."""
    help: str
    parse: Callable[[str], Any] | None
    """Raises ValueError with the message for the user. A switch has none."""
    default: Any
    metavar: str
    bare: Any = None
    """Its value when it is given alone. With None, it must be given one."""
    repeated: bool = False
    """It may be given many times, and its value is then a list."""

    @classmethod
    def switch(cls, names: tuple[str, ...], help: str) -> "Flag":
        """One that takes no value: it is true when given."""
        return cls(names, help, None, False, "")

    @classmethod
    def integer(
        cls, names: tuple[str, ...], help: str, least: int, most: int, default: int | None = None
    ) -> "Flag":
        """One that takes a whole number from `least` to `most`."""
        return cls(names, help, whole_number(least, most), default, "N")

    @classmethod
    def choice(
        cls, names: tuple[str, ...], help: str, choices: Collection[str], default: str | None = None
    ) -> "Flag":
        """One that takes one of these words, in any case."""
        listed = "|".join(choices)
        metavar = listed if len(listed) < 30 else "NAME"
        return cls(names, help, one_of(names[-1], choices), default, metavar)

    @classmethod
    def size(cls, names: tuple[str, ...], help: str, default: tuple[int, int]) -> "Flag":
        """One that takes a width and a height, like 1280x720."""
        return cls(names, help, parse_size, default, "WxH")

    @classmethod
    def file(cls, names: tuple[str, ...], help: str, default: Path | None = None) -> "Flag":
        """One that takes a path."""
        return cls(names, help, parse_path, default, "FILE")

    @classmethod
    def level(cls, last: int, help: str = "go straight to this level") -> "Flag":
        """`--fase N`, or `--level N`, from 1 to `last`."""
        return cls(_LEVEL_NAMES, help, one_level(last), None, "N")

    @classmethod
    def levels(
        cls,
        last: int,
        help: str = "the levels to play (default: 1)",
        default: range | None = range(1, 2),
    ) -> "Flag":
        """`--fase A-B`, or `--level A-B`, whose value is a range."""
        return cls(_LEVEL_NAMES, help, level_range(last), default, "A-B")


def parse_path(text: str) -> Path:
    """A shell leaves `~/` alone after `=`, and in the URL spelling. `~model.glb` is a name."""
    if not text:
        raise ValueError("the path is empty")
    if "\0" in text:
        raise ValueError("a path cannot hold a null character")
    if text == "~" or len(Path(text).parts) > 1 or text.endswith("/"):
        # Unlike Path's own, this leaves the text as it is when it names no user.
        text = os.path.expanduser(text)  # noqa: PTH111
    return Path(text)


def parse_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×*,]\s*(\d{1,9})\s*", text)
    if not found:
        raise ValueError(f"{text!r} is not a size: write it as WxH, like 1280x720")
    width, height = int(found[1]), int(found[2])
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (width, height)):
        raise ValueError(f"each side of {text} must be from {SMALLEST_SIDE} to {LARGEST_SIDE}")
    return width, height


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\s*[+-]?\d{1,30}\s*", text) or not least <= int(text) <= most:
            raise ValueError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def level_range(last: int) -> Callable[[str], range]:
    """Like 3-7, or one level."""

    def parse(text: str) -> range:
        found = re.fullmatch(r"(.+?)(?:-|–|\.\.)(.+)", text)
        try:
            start, end = map(one_level(last), found.groups() if found else (text, text))
        except ValueError as error:
            raise ValueError(f"{error}, alone or in a range, like 3 or 1-{last}") from None
        if start > end:
            raise ValueError(f"the range {text!r} runs backwards: write it as {end}-{start}")
        return range(start, end + 1)

    return parse


def one_level(last: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\s*\d{1,9}\s*", text) or not 1 <= int(text) <= last:
            raise ValueError(f"unknown level {text!r}. Valid choices: 1 to {last}")
        return int(text)

    return parse


def one_of(what: str, choices: Collection[Name]) -> Callable[[str], Name]:
    def parse(text: str) -> Name:
        for name in choices:
            if name == text.strip().lower().replace("-", "_"):
                return name
        raise ValueError(f"unknown {what} {text!r}. Valid choices: {', '.join(choices)}")

    return parse
