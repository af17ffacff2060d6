"""The gallery's preview of one model or file."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from fliperama.app.app import App
from fliperama.dev.gallery.parts import choice, fact, section
from fliperama.dev.gallery.studio import Orbit, Studio
from fliperama.dev.gallery.subjects import Subject
from fliperama.dev.gallery.toon import ToonView
from fliperama.errors import UserError
from fliperama.ui.controls import Toggle
from fliperama.ui.i18n import _
from fliperama.ui.widget import Widget

if TYPE_CHECKING:
    from fliperama.dev.gallery.pbr import PbrStudio, PbrView


class ModelPreview:
    """Shows one model or file, with the choices of shading, detail and clip."""

    def __init__(self, app: App, *, pbr: bool = False) -> None:
        self._app, self._studio, self.orbit = app, Studio(app.display), Orbit()
        self.stage = self._studio.stage
        self.subject: Subject | None = None
        self.pbr = pbr and not app.display.gles  # simplepbr's shaders fail there
        self.light = self.wireframe = False
        self.clip, self._seconds = 0, 0.0
        self._view: ToonView | PbrView | None = None
        self._pbr_studio: PbrStudio | None = None

    def show(self, subject: Subject | None, *, in_place: bool = False) -> None:
        """Show a subject. `in_place` keeps the camera and the clip, as for a reload."""
        self._display(subject)
        playing = self.subject.clips[self.clip : self.clip + 1] if self.subject else []
        self.subject, self.clip = subject, 0
        if subject and in_place and playing and playing[0] in subject.clips:
            self.clip = subject.clips.index(playing[0])
        if subject and not in_place:
            self.orbit.reset(subject.framing)
            self._seconds = 0.0

    def update(self, dt: float) -> None:
        app = self._app
        self.orbit.steer(app.input, app.ui.density, dt)
        self.orbit.aim(self.stage)
        self._seconds += dt
        if self._view and self.subject:
            self._view.pose(self.clip if self._moves() else 0, self._seconds)
            if self.pbr and self._pbr_studio:
                self._pbr_studio.draw(self.orbit, app.quality.scene_scale)

    def close(self) -> None:
        if self._pbr_studio:
            self._pbr_studio.close()

    def facts(self) -> list[Widget]:
        subject = self.subject
        if subject is None:
            return []
        return [fact(name, partial(self._fact, subject, name)) for name in subject.facts(False)]

    def choices(self) -> list[Widget]:
        if self.subject is None:
            return []
        shading = {False: _("Toon"), True: "PBR"}
        levels = {False: _("Completo"), True: _("Leve")}
        clips = dict(enumerate(self.subject.clips))
        rows = [
            choice(shading, lambda: self.pbr, partial(self._set, "pbr"))
            if not self._app.display.gles
            else None,
            choice(levels, lambda: self.light, partial(self._set, "light"))
            if self.subject.has_levels
            else None,
            Toggle(_("Aramado"), lambda: self.wireframe, partial(self._set, "wireframe")),
        ]
        animations = section(_("Animação"), choice(clips, lambda: self.clip, self._play))
        return [
            section(_("Exibição"), *filter(None, rows)),
            animations.when(lambda: bool(clips) and self._moves()),
        ]

    def _fact(self, subject: Subject, name: str) -> str:
        return subject.facts(self.light).get(name, "")

    def _moves(self) -> bool:
        return self.pbr or bool(self.subject and self.subject.toon_moves)

    def _play(self, clip: int) -> None:
        self.clip, self._seconds = clip, 0.0

    def _set(self, option: str, value: Any) -> None:
        before = getattr(self, option)
        setattr(self, option, value)
        try:
            self._display(self.subject)
        except UserError as error:
            setattr(self, option, before)
            self._app.ui.notify(str(error))

    def _display(self, subject: Subject | None) -> None:
        """Replace the view. The last one stays if the new one cannot be made."""
        view: ToonView | PbrView | None = None
        if subject and self.pbr:
            from fliperama.dev.gallery.pbr import PbrStudio, PbrView  # slow to import

            self._pbr_studio = studio = self._pbr_studio or PbrStudio(self.stage)
            asset = subject.asset(self.light)
            view = PbrView(studio, asset, subject.framing, subject.clips, wireframe=self.wireframe)
            studio.studio.lay_floor(subject.framing)
        else:
            if subject:
                model = subject.model(self.light)
                view = ToonView(self.stage, model, subject.framing, wireframe=self.wireframe)
            self.close()
        self._studio.lay_floor(subject.framing if subject else None)
        if self._view:
            self._view.remove()
        self._view = view
