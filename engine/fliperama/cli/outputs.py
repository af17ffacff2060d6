"""Keeps the files that a command writes apart from each other, and from those that it reads."""

import os
import re
from collections.abc import Iterable, Mapping
from itertools import combinations
from pathlib import Path

from fliperama.errors import UserError
from fliperama.files import check_writable


def check_outputs(outputs: Mapping[str, Path | None], inputs: Iterable[Path]) -> None:
    """Raise `UserError` unless each flag's file can be written with no harm to another."""
    given = {flag: path for flag, path in outputs.items() if path}
    for path in given.values():
        check_writable(path)
    for source in inputs:
        for flag, path in given.items():
            if _same_file(path, source):
                raise UserError(f"{flag} {path} would overwrite {source}, which is being read")
    for (flag, path), (other_flag, other) in combinations(given.items(), 2):
        if _same_file(path, other):
            raise UserError(f"{flag} and {other_flag} name the same file, {path}")
    if record := given.pop("--record", None):
        for flag, path in given.items():
            unnumbered = path.parent / (re.sub(r"-\d+$", "", path.stem) + path.suffix)
            if _same_file(unnumbered, record):
                raise UserError(f"{flag} {path} is where --record puts a later match")


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # it is not there yet
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))
