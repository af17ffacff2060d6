"""The command line, one module a subcommand."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.cli.command_line import run
    from fliperama.cli.table import format_table
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = ["format_table", "run"]
