"""What the subcommands share in reading their arguments."""

import argparse
import difflib
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NoReturn, TypeVar, get_args

from fliperama.app.flags import Flag, parse_path, parse_size, whole_number
from fliperama.errors import UserError
from fliperama.render.quality import QualityChoice
from fliperama.sim.stream import MAX_SEED

Value = TypeVar("Value")

MOST_TICKS = 10**8


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, **options: Any) -> None:
        super().__init__(
            prog=f"fliperama {command}".strip(),
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            **options,
        )

    def error(self, message: str) -> NoReturn:
        raise UserError(message)

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        arguments, unknown = self.parse_known_args(self._spelled_out(words))
        if unknown:
            flags = [name for name in self._option_string_actions if name.startswith("--")]
            word = unknown[0].split("=")[0]
            raise unknown_word("flag" if word.startswith("-") else "argument", word, flags)
        return arguments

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


def named_among(words: Sequence[str], names: Collection[str]) -> str | None:
    """The first word that is one of the names. A title's own flags are needed before parsing."""
    return next((word.lower() for word in words if word.lower() in names), None)
