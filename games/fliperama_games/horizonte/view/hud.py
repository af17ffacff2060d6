"""Where the panels go. On a small window they fold away behind buttons."""

from functools import partial
from typing import Literal

from fliperama import ui
from fliperama.app import Session
from fliperama.input import Input
from fliperama.mesh import WHITE, faded
from fliperama.ui import N_, _
from fliperama_games.horizonte.rules.career import workplace_in_range
from fliperama_games.horizonte.rules.commands import Jump, Say, Wear, Work
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view import panels
from fliperama_games.horizonte.view.camera import FollowCamera
from fliperama_games.horizonte.view.chat import Chat
from fliperama_games.horizonte.view.controls import Controls
from fliperama_games.horizonte.view.guide import lessons
from fliperama_games.horizonte.view.minimap import Minimap
from fliperama_games.horizonte.view.style import INK
from fliperama_models.horizonte import icons

Sheet = Literal["chat", "admin", "skins", "status", "help"]

_TOUCH_PROMPT = N_("Trabalhar: {place}")
_KEY_PROMPT = N_("{work} · Trabalhar: {place}")
_NEED_ARGUMENTS = ("/setlevel", "/setorg")


class _Crosshair(ui.Widget):
    def paint(self, painter: ui.Painter) -> None:
        ring = ui.Rect.around(*self.rect.centre, 11, 11)
        painter.box(ring.inset(-1), radius=ui.PILL, border=faded(INK, 0.5), border_width=3.5)
        painter.box(ring, radius=ui.PILL, border=faded(WHITE, 0.9), border_width=1.5)


class _Prompt(ui.Control):
    def paint_surface(self, painter: ui.Painter) -> None:
        painter.panel(self.rect, ui.PILL, 0.95)
        painter.box(self.rect, radius=ui.PILL, border=painter.theme.highlight, border_width=2)


class Hud:
    def __init__(
        self,
        session: Session[World],
        keys: Input,
        controls: Controls,
        camera: FollowCamera,
        minimap: Minimap,
    ) -> None:
        self._session, self._keys, self._controls = session, keys, controls
        self._camera, self._minimap = camera, minimap
        self.chat = Chat(lambda line: self._session.send(Say(line)), lambda: self.toggle("chat"))
        self.toasts, self.floaters = ui.Toasts(), ui.Floaters(INK)
        self.open: set[Sheet] = set()
        self.folded = False
        self.tutorial = ui.Tutorial(lessons(camera, session.world.citizen.skin))
        self._cash = float(session.world.citizen.money)
        self.screen = ui.Screen("play", self._build, menu=False, on_back=self._back)

    def toggle(self, sheet: Sheet) -> None:
        self.open = (self.open & {sheet} if self.folded else self.open) ^ {sheet}
        self.chat.entry.typing = "chat" in self.open and (sheet == "chat" or self.chat.entry.typing)
        self.chat.entry.begun = sheet == "chat" and self._keys.device == "pad"  # a pad can't tap

    def dismiss(self) -> None:
        """Stop typing, and fold away panels over the touch controls: the city was pressed."""
        self.chat.entry.end()
        if self.folded:
            self.open = set()

    def teach(self, dt: float) -> None:
        self.tutorial.update(self._session.world, dt, hidden=bool(self.open))

    def update(self, dt: float) -> None:
        self._cash = ui.approach(self._cash, self._session.world.citizen.money, 22, dt)

    def _back(self) -> None:
        if self.open:
            self.toggle(max(self.open))
        else:
            self._session.pause()

    def _use_tag(self, command: str) -> None:
        if command not in _NEED_ARGUMENTS:
            self._session.send(Say(command))
            return
        if "chat" not in self.open:
            self.toggle("chat")
        self.chat.entry.begin(f"{command} ")

    def _build(self, size: ui.Size) -> ui.Widget:
        self.folded = size.width < 1000 or size.height < 640
        self.open &= {max(self.open, default="chat")} if self.folded else {"chat", "admin"}
        self.toasts.most = 1 if size.height < 640 else 2 if self.folded else 3
        layers = self._folded_page(size) if self.folded else self._wide_page(size)
        return ui.Layers(_Crosshair(), self.floaters, *layers)

    def _wide_page(self, size: ui.Size) -> list[ui.Widget]:
        world, beside_him = self._session.world, min(530, size.width / 2 - 64)
        narrow = beside_him < 500
        chat = self.chat.panel().sized(430, min(250, size.height - 460) if narrow else 250)
        left = ui.Column(
            ui.Steady(ui.Row(panels.title(compact=False), self._session.pause_button(), gap=8)),
            ui.Spacer(),
            chat.when(lambda: "chat" in self.open),
            self._stick().when(lambda: self._touching() and "chat" not in self.open),
            ui.Steady(
                panels.instructions(self._keys),
                lambda: (self._keys.device, self._keys.pad_layout(), self._keys.bound),
            ).sized(beside_him),
            ui.Steady(self._skins(narrow=narrow), lambda: world.citizen.skin).sized(beside_him),
            gap=8,
            align=ui.START,
        )
        right = ui.Column(
            panels.status(world, lambda: round(self._cash)),
            ui.Spacer(),
            panels.admin(self._use_tag).when(lambda: "admin" in self.open),
            ui.Row(self._thumb_buttons(), self._minimap.sized(150, 150), gap=12, align=ui.END).when(
                lambda: "admin" not in self.open
            ),
            ui.Steady(ui.Row(*self._sheet_buttons(labeled=True), gap=8)),
            gap=8,
            align=ui.END,
        )
        notices = ui.Column(
            self._prompt(), self._hint(), self.toasts, ui.Wrap(*self._badges(), gap=6), gap=8
        ).sized(380)
        return [
            ui.Box(part, padding=14)
            for part in (ui.Box(notices, align=(ui.CENTRE, ui.START)), left, right)
        ]

    def _folded_page(self, size: ui.Size) -> list[ui.Widget]:
        world, low = self._session.world, size.low

        def cash() -> int:
            return round(self._cash)

        status = panels.FoldedStatus(world, cash, lambda: self.toggle("status"))
        name, pause = panels.title(compact=True), self._session.pause_button()
        minimap = self._minimap.sized(96, 96)
        sheets: dict[Sheet, ui.Widget] = {
            "chat": self.chat.panel().sized(430, 250),
            "admin": panels.admin(self._use_tag).sized(560 if low else 344),
            "skins": self._skins().sized(560),
            "status": panels.status(world, cash),
            "help": panels.instructions(self._keys),
        }
        for sheet, widget in sheets.items():
            widget.when(partial(self._is_open, sheet))
        unfolded = ui.Box(*sheets.values(), align=(ui.CENTRE, ui.END))
        buttons = ui.Row(
            ui.GlassButton(_("Ajuda"), lambda: self.toggle("help"), icons.question),
            ui.GlassButton(_("SKINS"), lambda: self.toggle("skins"), icons.shirt),
            *self._sheet_buttons(labeled=not low),
            gap=6,
        )
        thumbs = ui.Row(
            self._stick().when(self._touching), ui.Spacer(), self._thumb_buttons(), align=ui.END
        )
        # The prompt goes above the toasts, or they would move it between two taps.
        prompt = ui.Column(self._prompt()).when(lambda: not self.open)
        notices = ui.Column(
            ui.Wrap(*self._badges(), gap=6), prompt, self._hint(), self.toasts, gap=4
        )
        if low:
            top = ui.Row(
                name, pause, ui.Spacer(), status, minimap.sized(72, 72), gap=6, align=ui.START
            )
        else:
            left = ui.Column(ui.Row(name, pause, gap=6), status, gap=6, align=ui.START)
            top = ui.Row(left, ui.Spacer(), minimap, align=ui.START)
        middle = unfolded.sized(height=0).growing()
        page = ui.Column(top, notices, middle, buttons, gap=5, align=ui.STRETCH)
        # On a low window the touch controls go beside the buttons, not over them.
        lift = ui.Widget().sized(height=0 if low else 54)
        overlay = ui.Column(ui.Spacer(), thumbs, lift, align=ui.STRETCH).when(lambda: not self.open)
        return [ui.Box(page, padding=8), ui.Box(overlay, padding=8)]

    def _hint(self) -> ui.Widget:
        style = ui.BUTTON.at(14 if self.folded else 16)
        words = ui.Label(lambda: self.tutorial.words(self._keys), style, "accent")
        return ui.Panel(words, (14, 7), 18, 0.95).when(lambda: self.tutorial.lesson is not None)

    def _is_open(self, sheet: Sheet) -> bool:
        return sheet in self.open

    def _touching(self) -> bool:
        return self._session.device == "touch"

    def _stick(self) -> ui.Widget:
        return ui.Box(self._controls.stick, padding=(10, 4))

    def _thumb_buttons(self) -> ui.Widget:
        def sprint() -> None:
            self._controls.sprinting = not self._controls.sprinting

        small = ui.Column(
            ui.ActionButton(_("Câmera"), icons.eye, self._camera.swap_view, 52),
            ui.ActionButton(
                _("Correr"), icons.sprint, sprint, 52, on=lambda: self._controls.sprinting
            ),
            gap=10,
        )
        jump = ui.ActionButton(_("Pular"), icons.leap, lambda: self._session.send(Jump()), 76)
        return ui.Row(small, jump, gap=10, padding=(6, 4), align=ui.END).when(self._touching)

    def _sheet_buttons(self, *, labeled: bool) -> list[ui.Widget]:
        return [
            ui.GlassButton(_("CHAT"), lambda: self.toggle("chat"), icons.speech, labeled=labeled),
            ui.GlassButton(_("ADMIN"), lambda: self.toggle("admin"), icons.shield, labeled=labeled),
        ]

    def _skins(self, *, narrow: bool = False) -> ui.Widget:
        return panels.skins(
            self._session.world, lambda skin: self._session.send(Wear(skin)), narrow=narrow
        )

    def _badges(self) -> list[ui.Widget]:
        return [self._session.badge(), *panels.badges(self._session.world)]

    def _prompt(self) -> ui.Widget:
        body = self._session.world.body

        def text() -> str:
            place = workplace_in_range(body)
            template = _(_TOUCH_PROMPT if self._touching() else _KEY_PROMPT)
            return ui.with_keys(self._keys, template, place=_(place.name)) if place else ""

        content = ui.Row(ui.Icon(icons.briefcase, 22), ui.Label(text, ui.BUTTON, wrap=False), gap=9)
        prompt = _Prompt(content, lambda: self._session.send(Work()), padding=(20, 0))
        prompt.sound = None
        return prompt.when(lambda: not body.work_ticks and workplace_in_range(body) is not None)
