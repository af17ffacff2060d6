"""What follows an uncaught error: progress is stored, and a log and a replay are written."""

import os
import platform
import re
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fliperama import identity
from fliperama.app.app import App, SceneFactory
from fliperama.app.message import MessageScene
from fliperama.assets import version
from fliperama.errors import tell_terminal, without_secrets
from fliperama.files import dated, replace_file
from fliperama.runs.replay_file import save_replay
from fliperama.ui.i18n import N_, _
from fliperama.ui.labels import Label
from fliperama.ui.layout import START, STRETCH, Column
from fliperama.ui.panels import Tile
from fliperama.ui.text import EYEBROW, PARAGRAPH, SMALL, TITLE
from fliperama.ui.widget import Widget

_CAPTIONS = {"log": N_("Registro do erro"), "replay": N_("Replay que o reproduz")}


def report_crash(app: App, error: Exception, flags: str = "") -> SceneFactory:
    """Returns the scene that tells the player. A step that fails is logged, and stops no other."""
    log = ["".join(traceback.format_exception(error))]
    files: dict[str, Path] = {}

    @contextmanager
    def attempt(step: str) -> Iterator[None]:
        try:
            yield
        except Exception:
            log.append(f"While {step}:\n{traceback.format_exc()}")

    scene = app.scene
    match = scene.session.match if scene and scene.session else app.recorder.match
    with attempt("storing progress"):
        app.scenes.close_top()
    stored = False
    with attempt("storing progress"):
        stored = app.profile.flush() and len(log) == 1
    with attempt("writing the recording"):
        app.recorder.finish()

    log += map(str, app.recorder.problems)
    app.recorder.problems.clear()
    program = identity.current()
    game = f"{program.name} {program.version} on " if program.version else ""
    log.append(f"{game}Fliperama {version()}, Python {platform.python_version()}")
    log.append(f"{platform.platform()}, {app.display.renderer}\nFlags: {flags}")
    if match:
        log.append(f"{match.rules.title}, after tick {match.tick} of {match.setup}")
    for folder in filter(None, (app.data_dir, Path(tempfile.gettempdir()) / program.id)):
        with attempt(f"writing to {folder}"):
            path = dated(folder.absolute() / "crashes", scene.name if scene else "start", ".log")
            if match:
                with attempt("writing the replay"):
                    save_replay(match.replay(), path.with_suffix(".replay"))
                    files["replay"] = path.with_suffix(".replay")
            text = _without_home(without_secrets("\n".join([*log, ""])))
            replace_file(path, text.encode(errors="backslashreplace"))
            files = {"log": path} | files
            break

    where = "".join(f"\n  {kind}: {path}" for kind, path in files.items())
    saved = " Progress is stored." if stored else ""
    told = without_secrets(log[0] if files else "\n".join(log) + "\n")
    tell_terminal(f"{told}{program.id}: an unexpected error stopped the game.{saved}{where}")
    return lambda app: MessageScene(app, "crash", lambda: _apology(files, stored))


def _without_home(text: str) -> str:
    """The home folder's name is often the player's own."""
    home = os.path.expanduser("~").rstrip(os.sep)  # noqa: PTH111 (Path's raises if there is none)
    return re.sub(rf"{re.escape(home)}(?![\w.-])", "~", text) if home else text


def _apology(files: dict[str, Path], stored: bool) -> list[Widget]:
    def tile(kind: str) -> Widget:
        caption = Label(_(_CAPTIONS[kind]).upper(), EYEBROW, "accent", align=START)
        path = Label(str(files[kind]), SMALL, align=START)
        return Tile(Column(caption, path, gap=2, align=STRETCH), padding=(16, 10))

    news = (
        _("Um erro inesperado parou o jogo. Seu progresso foi salvo.")
        if stored
        else _("Um erro inesperado parou o jogo. Os últimos segundos podem não ter sido salvos.")
    )
    return [Label(_("Algo deu errado"), TITLE), Label(news, PARAGRAPH, "muted"), *map(tile, files)]
