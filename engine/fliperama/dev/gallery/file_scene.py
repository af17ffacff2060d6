"""`fliperama view`: one glTF file, shown again whenever it is saved."""

from contextlib import suppress

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.dev.gallery.model_preview import ModelPreview
from fliperama.dev.gallery.parts import PANEL_WIDTH, ErrorPanel, details_screen, roomy, scrolling
from fliperama.dev.gallery.subjects import FileSubject
from fliperama.errors import UserError, complain
from fliperama.gltf.asset import Asset
from fliperama.gltf.library import load_asset
from fliperama.ui import icons
from fliperama.ui.controls import GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Row, Spacer
from fliperama.ui.screen import Screen
from fliperama.ui.text import SMALL, TITLE
from fliperama.ui.widget import Widget


class FileScene(Scene):
    """A scene that shows one glTF file, and reloads it when it is saved."""

    name = "viewer"

    def __init__(self, app: App, asset: Asset) -> None:
        self._app, self._path = app, asset.path
        self.model_preview = ModelPreview(app, pbr=True)
        self.stage = self.model_preview.stage
        self._details = Column(gap=16, align=STRETCH, justify=START)
        self._saved_at, self._problem = self._path.stat().st_mtime_ns, ""
        self._show(asset)
        app.ui.show(Screen("viewer", self._build, on_back=app.leave))

    def update(self, dt: float) -> None:
        before = self._saved_at
        with suppress(OSError):  # an editor is replacing it
            self._saved_at = self._path.stat().st_mtime_ns
        if self._saved_at != before:
            try:
                self._show(load_asset(self._path))
            except UserError as error:
                self._problem = str(error)
        self.model_preview.update(dt)

    def close(self) -> None:
        self.model_preview.close()

    def _show(self, asset: Asset) -> None:
        self.model_preview.show(FileSubject(asset), in_place=self.model_preview.subject is not None)
        self._problem, self._ignored = "", ", ".join(asset.ignored_extensions)
        if self._ignored:
            complain(f"the loader lacks {self._ignored}: shown without")
        self._fill_details()

    def _fill_details(self) -> None:
        rows = [
            Column(*self.model_preview.facts(), gap=4, align=STRETCH),
            *self.model_preview.choices(),
        ]
        if self._ignored:
            note = _("Extensões ignoradas: {names}").format(names=self._ignored)
            rows.append(Label(note, SMALL.at(14), "highlight", align=START))
        self._details.set_children(rows)

    def _build(self, size: Size) -> Widget:
        app = self._app
        self._fill_details()
        options = GlassButton(
            _("Opções"), lambda: app.ui.push(details_screen(app, self._details)), icons.gear
        )
        top = Row(
            GlassButton(_("Sair"), app.leave, icons.home),
            Label(self._path.name, TITLE.at(26), align=START, wrap=False).growing(),
            *([] if roomy(size) else [options]),
            gap=12,
        )
        alarm = ErrorPanel(_("Erro ao recarregar: fica a última versão boa"), lambda: self._problem)
        hint = Label(
            _("Arraste para girar · roda do mouse para aproximar"), SMALL, "muted", align=START
        )
        main = Column(top, Spacer(), alarm, hint, gap=8, align=STRETCH).growing()
        right = Box(scrolling(self._details).sized(PANEL_WIDTH), align=(END, START)).sized(
            PANEL_WIDTH
        )
        return Row(main, *([right] if roomy(size) else []), gap=20, padding=12, align=STRETCH)
