"""The gallery: every title's models and sounds, reloaded as their files are saved."""

from collections.abc import Sequence

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.dev.gallery.browser import Browser
from fliperama.dev.gallery.libraries import GROUPS, Library
from fliperama.dev.gallery.model_preview import ModelPreview
from fliperama.dev.gallery.parts import (
    PANEL_WIDTH,
    ErrorPanel,
    choice,
    details_screen,
    roomy,
    scrolling,
    section,
)
from fliperama.dev.gallery.reloading import (
    FileWatcher,
    ShaderReloader,
    explain,
    reimport,
    source_folder,
    sources_in,
)
from fliperama.dev.gallery.sound_preview import SoundPreview
from fliperama.dev.gallery.subjects import ModelSubject
from fliperama.input.actions import Action
from fliperama.ui import icons
from fliperama.ui.controls import GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Grid, Row, Spacer
from fliperama.ui.screen import Layers, Screen
from fliperama.ui.text import EYEBROW, SMALL, TITLE
from fliperama.ui.widget import Widget

_PREVIOUS = Action("previous", ("page_up",), ("lshoulder",))
_NEXT = Action("next", ("page_down",), ("rshoulder",))
_LOOK_SECONDS = 0.2


class GalleryScene(Scene):
    name = "gallery"

    def __init__(self, app: App, libraries: Sequence[Library]) -> None:
        self._app = app
        self._list: Screen | None = None
        self.model_preview, self.sound_preview = ModelPreview(app), SoundPreview(app.mixer)
        self.stage = self.model_preview.stage
        self.browser = Browser(libraries, self._show_entry)
        self._variant, self._replaced = "", False
        self._problems: dict[Library | str, str] = {}
        """With a library's source, the "model" on show, or a "shader"."""
        self._details = Column(gap=16, align=STRETCH, justify=START)
        self._folders = {library: source_folder(library.models.package) for library in libraries}
        self._sources = {
            library: FileWatcher(sources_in(folder)) for library, folder in self._folders.items()
        }
        self._replacements = FileWatcher(sources_in(app.display.replacements.folder))
        self._shader_files = FileWatcher(sources_in(source_folder("fliperama.shaders")))
        self._shaders = ShaderReloader(app.display)
        self._unwatched_seconds = 0.0
        self._show_entry()
        app.ui.show(Screen("gallery", self._build, on_back=app.leave))

    def update(self, dt: float) -> None:
        keys = self._app.input
        if step := keys.repeated(_NEXT) - keys.repeated(_PREVIOUS):
            self.browser.step(step)
        self.browser.update(pressed_elsewhere=bool(keys.pointer_events))
        self._unwatched_seconds += dt
        if self._unwatched_seconds >= _LOOK_SECONDS:
            self._unwatched_seconds = 0.0
            self._reload_what_changed()
        self.model_preview.update(dt)
        self.sound_preview.update(dt)

    def close(self) -> None:
        self.model_preview.close()
        self.sound_preview.choose(None)

    def _show_entry(self) -> None:
        entry = self.browser.entry
        if self._list:
            self._app.ui.dismiss(self._list)
        self.sound_preview.choose(entry.library.sounds[entry.name] if self.browser.sounds else None)
        if self.browser.sounds:
            self.model_preview.show(None)
            self._problems["model"] = ""
            self._fill_details()
        else:
            self._reload_models(entry.library)
            self._show_model(next(iter(entry.variants), entry.name), in_place=False)

    def _show_model(self, name: str, *, in_place: bool = True) -> None:
        library = self.browser.entry.library
        self._variant, self._problems["model"] = name, ""
        try:
            model = self._app.display.replacements.of(library.models.build(name))
            self.model_preview.show(ModelSubject(model), in_place=in_place)
            self._replaced = model.key is None
        except MemoryError:
            raise
        except Exception as error:  # a model being edited can raise anything
            self._problems["model"] = explain(error, self._folders[library])
            if not in_place:
                self.model_preview.show(None)
        self._fill_details()

    def _reload_what_changed(self) -> None:
        if self._shader_files.changes():
            self._problems["shader"] = self._shaders.reload()
        if self.browser.sounds:
            return
        if replaced := self._replacements.changes():
            self._app.display.replacements.forget()
        if self._reload_models(self.browser.entry.library) or replaced:
            self._show_model(self._variant)

    def _reload_models(self, library: Library) -> bool:
        if not (changed := self._sources[library].changes()):
            return False
        try:
            library.models = reimport(library.models.package, library.load_models, changed)
        except Exception as error:
            self._problems[library] = explain(error, self._folders[library])
            return False
        self._problems[library] = ""
        self._app.display.replacements.forget()
        self.browser.refill()
        return True

    def _fill_details(self) -> None:
        rows: list[Widget] = [
            Column(*self.model_preview.facts(), *self.sound_preview.facts(), gap=4, align=STRETCH),
            *self.model_preview.choices(),
        ]
        variants = [] if self.browser.sounds else self.browser.entry.variants
        if len(variants) > 1:
            names = {name: name.partition(".")[2] or _("Padrão") for name in variants}
            rows.append(
                section(_("Variante"), choice(names, lambda: self._variant, self._show_model))
            )
        self._details.set_children(rows)

    def _problem(self) -> str:
        texts = [
            self._problems.get(self.browser.entry.library),
            *map(self._problems.get, ("model", "shader")),
        ]
        return next(filter(None, texts), "")[:400]

    def _caption(self) -> str:
        entry = self.browser.entry
        replaced = [_("substituído")] if self._replaced and not self.browser.sounds else []
        return " · ".join([entry.library.name, _(GROUPS[entry.group]), *replaced]).upper()

    def _build(self, size: Size) -> Widget:
        app, browser = self._app, self.browser
        self._fill_details()
        heading = Column(
            Label(
                lambda: browser.entry.name if browser.sounds else self._variant,
                TITLE.at(28),
                wrap=False,
            ),
            Label(self._caption, EYEBROW.at(11), "muted", wrap=False),
            align=STRETCH,
        )
        top = Row(
            GlassButton(_("Anterior"), lambda: browser.step(-1), icons.back),
            heading.growing(),
            GlassButton(_("Próximo"), lambda: browser.step(1), icons.forward),
            gap=8,
        )
        middle = (
            Spacer(),
            self.sound_preview.panel(min(240, size.height - 250)).when(lambda: browser.sounds),
            Spacer(),
            ErrorPanel(_("Erro ao recarregar: fica a última versão boa"), self._problem),
        )
        leave = GlassButton(_("Sair"), app.leave, icons.home)
        if not roomy(size):
            buttons = Row(
                leave,
                GlassButton(_("Lista"), self._open_list, icons.forward, labeled=True),
                GlassButton(_("Opções"), self._open_details, icons.gear, labeled=True),
                gap=8,
            )
            return Column(top, *middle, buttons, gap=6, padding=10, align=STRETCH)

        hint = Label(_("Arraste para girar · roda do mouse para aproximar"), SMALL, "muted")
        centre = Column(top, *middle, hint.when(lambda: not browser.sounds), gap=8, align=STRETCH)
        left = browser.panel().sized(PANEL_WIDTH)
        right = Box(scrolling(self._details).sized(PANEL_WIDTH), align=(END, START)).sized(
            PANEL_WIDTH
        )
        if libraries := browser.library_buttons():
            bar = Row(Grid(*libraries, least=100, gap=6).growing(), leave, gap=10)
        else:
            bar = Row(
                Label(_("Galeria"), TITLE.at(26), align=START).growing(), leave, padding=(6, 0)
            )
        body = Row(left, centre.growing(), right, gap=20, align=STRETCH)
        return Layers(Column(bar, body.growing(), gap=12, padding=12, align=STRETCH))

    def _open_list(self) -> None:
        def build(size: Size) -> Widget:
            back = GlassButton(_("Voltar"), self._app.ui.pop, icons.back, labeled=True)
            panel = self.browser.panel(Grid(*self.browser.library_buttons(), least=140, gap=6))
            return Column(back, panel.growing(), gap=6, padding=10, align=STRETCH)

        self._list = Screen("gallery_list", build, on_back=self._app.ui.pop)
        self._app.ui.push(self._list)

    def _open_details(self) -> None:
        self._app.ui.push(details_screen(self._app, self._details))
