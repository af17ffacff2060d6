"""Writes the difficulty table as a module, so that the rules read no file."""

from collections.abc import Mapping
from pathlib import Path

from fliperama.store import replace_file
from fliperama_games.squadx.rules.difficulty import Difficulty

_HEAD = '''\
"""Written by `fliperama calibrate`. Never edit it by hand."""

from fliperama_games.squadx.rules.difficulty import Difficulty, Sample

# ruff: noqa: E501, RUF100
# fmt: off
TABLE: dict[int, Difficulty] = {
'''


def table_source(table: Mapping[int, Difficulty]) -> str:
    rows = (
        f"    {number}: Difficulty(\n"
        f"        pressure={row.pressure},\n"
        f"        soldiers={row.soldiers},\n"
        f"        firepower={row.firepower},\n"
        f"        star_soldiers={row.star_soldiers},\n"
        "        samples=(\n"
        + "".join(f"            {sample},\n" for sample in row.samples)
        + "        ),\n    ),\n"
        for number, row in sorted(table.items())
    )
    return f"{_HEAD}{''.join(rows)}}}\n"


def write_table(table: Mapping[int, Difficulty], path: Path) -> None:
    replace_file(path, table_source(table).encode())
