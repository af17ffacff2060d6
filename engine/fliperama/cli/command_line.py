"""Picks the subcommand, and turns the user's mistakes into short messages."""

from collections.abc import Sequence

from fliperama.app.title import Catalog, Tool
from fliperama.cli import bench, export, play, replay, sim, soak, view
from fliperama.cli.alert import needs_alert, show_alert
from fliperama.cli.arguments import Parser
from fliperama.cli.redaction import redacted
from fliperama.cli.streams import guarded_streams
from fliperama.errors import UserError, tell_terminal

_SUBCOMMANDS = {
    "sim": sim.run,
    "replay": replay.run,
    "bench": bench.run,
    "soak": soak.run,
    "export": export.run,
    "view": view.run,
}


def run(catalog: Catalog, argv: Sequence[str]) -> int:
    """Run the `fliperama` command line over a catalog of titles, and return the exit status."""
    plays = not argv or argv[0].partition("?")[0] not in (*_SUBCOMMANDS, *catalog.tools)
    alerts = plays and needs_alert(argv)
    try:
        with guarded_streams():
            return _dispatch(catalog, argv)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`
        return 141
    except UserError as error:
        problem = str(error)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except MemoryError:
        problem = "out of memory"
    except Exception as error:  # one that came before there was a window to tell it in
        if alerts:
            show_alert(redacted(f"{type(error).__name__}: {error}", argv))
        raise
    with guarded_streams():
        tell_terminal(f"fliperama: {redacted(problem, argv)}")
    if alerts:
        show_alert(redacted(problem, argv))
    return 2


def _dispatch(catalog: Catalog, argv: Sequence[str]) -> int:
    command, mark, query = argv[0].partition("?") if argv else ("", "", "")
    words = [mark + query, *argv[1:]] if query else argv[1:]
    if command in _SUBCOMMANDS:
        return _SUBCOMMANDS[command](catalog, words)
    if command in catalog.tools:
        return _run_tool(catalog.tools[command], words)
    return play.run(catalog, argv, (*_SUBCOMMANDS, *catalog.tools))


def _run_tool(tool: Tool, words: Sequence[str]) -> int:
    parser = Parser(tool.name, tool.description or tool.help)
    parser.add_flags(tool.flags)
    return tool.run(vars(parser.read(words)))
