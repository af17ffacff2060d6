"""Picks the subcommand, and turns the user's mistakes into short messages."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence

from fliperama import identity
from fliperama.app.title import Catalog, Tool
from fliperama.cli import bench, build, export, new, play, replay, sim, soak, view
from fliperama.cli.alert import needs_alert, show_alert
from fliperama.cli.arguments import Parser
from fliperama.cli.redaction import redacted
from fliperama.cli.streams import guarded_streams
from fliperama.errors import UserError, complain
from fliperama.runs.headless import CrashError
from fliperama.system import FROZEN

_SUBCOMMANDS = {
    "sim": sim.run,
    "replay": replay.run,
    "bench": bench.run,
    "soak": soak.run,
    "export": export.run,
    "view": view.run,
}
_FOR_MAKERS = {"new": new.run, "build": build.run}


def run(catalog: Catalog, argv: Sequence[str]) -> int:
    """Run the `fliperama` command line over a catalog of titles, and return the exit status."""
    if FROZEN:
        _prepare_frozen()
    with identity.adopted(catalog.identity):
        return _run(catalog, argv)


def _prepare_frozen() -> None:
    if sys.platform == "win32":
        from multiprocessing import freeze_support

        freeze_support()  # `sim` starts its workers by running this program again
    elif sys.platform == "darwin":
        # The bundled OpenSSL would look for certificates inside an installed Python.
        os.environ.setdefault("SSL_CERT_FILE", "/etc/ssl/cert.pem")


def _run(catalog: Catalog, argv: Sequence[str]) -> int:
    plays = not argv or argv[0].partition("?")[0] not in (*_subcommands(catalog), *catalog.tools)
    alerts = plays and needs_alert(argv)
    try:
        with guarded_streams():
            return _dispatch(catalog, argv)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`
        return 141
    except CrashError as error:
        complain(str(error).rstrip())
        return 1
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
        complain(f"{redacted(problem, argv)}")
    if alerts:
        show_alert(redacted(problem, argv))
    return 2


def _dispatch(catalog: Catalog, argv: Sequence[str]) -> int:
    command, mark, query = argv[0].partition("?") if argv else ("", "", "")
    words = [mark + query, *argv[1:]] if query else argv[1:]
    subcommands = _subcommands(catalog)
    if command in subcommands:
        return subcommands[command](catalog, words)
    if command in catalog.tools:
        return _run_tool(catalog.tools[command], words)
    return play.run(catalog, argv, (*subcommands, *catalog.tools))


def _subcommands(catalog: Catalog) -> Mapping[str, Callable[[Catalog, Sequence[str]], int]]:
    """Only the installed `fliperama` starts and builds projects."""
    return _SUBCOMMANDS if FROZEN or catalog.only else _SUBCOMMANDS | _FOR_MAKERS


def _run_tool(tool: Tool, words: Sequence[str]) -> int:
    parser = Parser(tool.name, tool.description or tool.help)
    parser.add_flags(tool.flags)
    return tool.run(vars(parser.read(words)))
