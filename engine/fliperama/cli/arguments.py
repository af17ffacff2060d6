"""What the subcommands share in reading their arguments."""

import argparse
import difflib
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from os.path import lexists
from typing import Any, NoReturn, TypeVar, get_args
from urllib.parse import parse_qsl

from fliperama import identity
from fliperama.app.flags import Flag, parse_path, parse_size, whole_number
from fliperama.app.title import Title
from fliperama.errors import UserError
from fliperama.render.quality import QualityChoice
from fliperama.sim.stream import MAX_SEED

Value = TypeVar("Value")

MOST_TICKS = 10**8

_URL = re.compile(r"(\w*)\?(.*)", re.DOTALL)


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, **options: Any) -> None:
        super().__init__(
            prog=f"{identity.current().command} {command}".strip(),
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            **options,
        )
        self._only: str | None = None

    def error(self, message: str) -> NoReturn:
        raise UserError(message)

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        arguments, unknown = self.parse_known_args(self._spelled_out(self._without_urls(words)))
        if unknown:
            flags = [
                name
                for name, action in self._option_string_actions.items()
                if name.startswith("--") and action.help != argparse.SUPPRESS
            ]
            if unknown[0].startswith("-"):
                raise unknown_word("flag", re.split(r"[=:\s]", unknown[0])[0], flags)
            raise unknown_word("argument", unknown[0].split("=")[0], flags)
        return arguments

    def add_title(self, names: Collection[str], only: Title | None, **options: Any) -> None:
        """The argument TITLE. A program that is `only` one game does not ask for it."""
        if only:
            self._only = only.id
            self.set_defaults(title=only.id)
        else:
            listed = ", ".join(names)
            self.add_argument("title", type=str.lower, metavar="TITLE", help=listed, **options)

    def add_title_flags(self, words: Sequence[str], flags: Mapping[str, Iterable[Flag]]) -> bool:
        """Add the flags of the title that the call names. Returns whether it names one."""
        if self._only:
            self.add_flags(flags[self._only])
            return False
        with_values = {
            f"--{name}"
            for own in flags.values()
            for flag in own
            for name in flag.names
            if flag.parse and flag.bare is None
        }
        for before, word in pairwise(["", *words]):
            title = word.partition("?")[0].lower()
            if title in flags and not (before in with_values or self._needs_value(before)):
                self.add_flags(flags[title])
                return True
        return False

    def add_flags(self, flags: Iterable[Flag]) -> None:
        for flag in flags:
            value: dict[str, Any] = {"action": "store_true"}
            if flag.parse:
                value = {"type": explained(flag.parse), "metavar": flag.metavar}
                value |= {"action": "append"} if flag.repeated else {}
                value |= {} if flag.bare is None else {"nargs": "?", "const": flag.bare}
            names = (f"--{name}" for name in flag.names)
            self.add_argument(
                *names, dest=flag.names[0], default=flag.default, help=flag.help, **value
            )

    def add_seed(self, help_text: str, default: int | None = None) -> None:
        seed = explained(whole_number(0, MAX_SEED))
        self.add_argument("--seed", type=seed, default=default, metavar="N", help=help_text)

    def add_count(
        self, name: str, least: int, most: int, help_text: str, default: int | None = None
    ) -> None:
        count = explained(whole_number(least, most))
        self.add_argument(name, type=count, default=default, metavar="N", help=help_text)

    def add_picture_flags(self) -> None:
        self.add_argument("--size", type=explained(parse_size), metavar="WxH", help="in pixels")
        self.add_argument("--quality", type=str.lower, choices=get_args(QualityChoice))
        self.add_argument("--gles", action="store_true", help="use the OpenGL ES renderer")
        self.add_argument("--mute", action="store_true", help="play no sound")

    def _needs_value(self, word: str) -> bool:
        action = self._option_string_actions.get(word)
        return action is not None and action.nargs is None

    def _without_urls(self, words: Sequence[str]) -> list[str]:
        """`title?bot=1` becomes `title --bot=1`. A flag's value and a path stay as typed."""
        places = [action.type is user_path for action in self._get_positional_actions()]
        spelled: list[str] = []
        for before, word in pairwise(["", *words]):
            if word.startswith("-") or self._needs_value(before):
                spelled.append(word)
                continue
            url = _URL.fullmatch(word)
            head, flags = (url[1], _flags_in(url[2])) if url else (word, [])
            path_is_next = bool(places and places[0])
            if not url or (path_is_next and (head or not self._knows(flags) or lexists(word))):
                spelled.append(word)
                del places[:1]
            else:
                spelled += [head, *flags] if head else flags
                del places[: bool(head)]
        return spelled

    def _knows(self, flags: Sequence[str]) -> bool:
        names = {flag.partition("=")[0] for flag in flags}
        return bool(names) and names <= self._option_string_actions.keys()

    def _spelled_out(self, words: Sequence[str]) -> list[str]:
        """`--bot=1` and `--bot=0`, as a URL spells a switch, become `--bot` and nothing."""
        spelled = []
        for word in words:
            name, has_value, value = word.partition("=")
            action = self._option_string_actions.get(name)
            if not (has_value and action and action.nargs == 0):
                spelled.append(word)
            elif re.fullmatch("(?i)1|true|yes|on|sim|", value):
                spelled.append(name)
            elif not re.fullmatch("(?i)0|false|no|off|n[aã]o", value):
                raise UserError(f"{name} is a switch: its value is 1 or 0, not {value!r}")
        return spelled


def explained(parse: Callable[[str], Value]) -> Callable[[str], Value]:
    """argparse replaces a ValueError's message with its own, which names no cause."""

    def read(text: str) -> Value:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return read


user_path = explained(parse_path)


def unknown_word(kind: str, word: str, choices: Collection[str]) -> UserError:
    guess = "".join(
        f" Did you mean {near}?" for near in difflib.get_close_matches(word, choices, 1, 0.7)
    )
    return UserError(f"unknown {kind} {word!r}.{guess} Valid choices: {', '.join(choices)}")


def _flags_in(query: str) -> list[str]:
    return [f"--{name}={value}" for name, value in parse_qsl(query, keep_blank_values=True)]
