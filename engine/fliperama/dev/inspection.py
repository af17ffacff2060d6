"""What is on screen, as JSON, for end-to-end tests and tools."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from fliperama.app.app import App
from fliperama.errors import UserError
from fliperama.files import replace_file

_INTERVAL = 0.1


def describe(app: App) -> dict[str, Any]:
    scene, session, top = app.scene, app.session, app.ui.top
    return {
        "title": scene.name if scene else None,
        "screen": top.name if top else None,
        "tick": session.match.tick if session else 0,
        "paused": bool(session and (session.paused or session.pace.frozen)),
        "size": list(app.display.size),
        "summary": session.match.rules.summary(session.world) if session else {},
        "widgets": [*app.ui.describe(), *(app.addon.ui.describe() if app.addon else ())],
        "targets": scene.targets() if scene else [],
        "quality": app.quality.name,
        "device": app.input.device,
    }


class Inspector:
    def __init__(self, app: App, path: Path) -> None:
        self._app, self._path = app, path
        self._due = 0.0

    def write(self) -> None:
        text = json.dumps(describe(self._app), ensure_ascii=False)
        replace_file(self._path, text.encode(errors="replace"))  # a file's name may be any bytes

    def write_when_due(self) -> None:
        if self._app.scene is not None and (now := time.monotonic()) >= self._due:
            self._due = max(self._due + _INTERVAL, now)
            # Windows refuses to replace a file while it is being read. The next turn will do.
            with suppress(UserError):
                self.write()
