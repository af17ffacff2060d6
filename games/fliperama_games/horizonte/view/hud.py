"""Where the panels go. On a small window they fold away behind buttons."""

from functools import partial
from typing import Literal

from fliperama import ui
from fliperama.app import Session
from fliperama.input import Input
from fliperama.mesh import WHITE, faded
from fliperama.ui import _
from fliperama_games.horizonte.rules.commands import Jump, Say, Wear
from fliperama_games.horizonte.rules.pastimes import ASLEEP_AT, SLEEP_TICKS
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Pose
from fliperama_games.horizonte.view import panels
from fliperama_games.horizonte.view.bubbles import Bubbles
from fliperama_games.horizonte.view.camera import PEERING_AFTER, FollowCamera
from fliperama_games.horizonte.view.chat import Chat
from fliperama_games.horizonte.view.controls import Controls
from fliperama_games.horizonte.view.guide import lessons
from fliperama_games.horizonte.view.minimap import Minimap
from fliperama_games.horizonte.view.prompts import Prompts
from fliperama_games.horizonte.view.style import INK
from fliperama_models.horizonte import icons

Sheet = Literal["chat", "admin", "skins", "status", "help"]

_NEED_ARGUMENTS = ("/setlevel", "/setorg")
_UNFOLDED = ui.Size(960, 540)
"""From this size up, each panel has its own corner."""
_LARGEST_SCALE, _SHEET_SCALE = 1.3, 1.25


class _Crosshair(ui.Widget):
    def paint(self, painter: ui.Painter) -> None:
        ring = ui.Rect.around(*self.rect.centre, 11, 11)
        painter.box(ring.inset(-1), radius=ui.PILL, border=faded(INK, 0.5), border_width=3.5)
        painter.box(ring, radius=ui.PILL, border=faded(WHITE, 0.9), border_width=1.5)


class _Curtain(ui.Widget):
    """It falls while he sleeps, and leaves a round hole while he looks through a telescope."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world

    def paint(self, painter: ui.Painter) -> None:
        if (act := self._world.act) and act.pose is Pose.SLEEP:
            drawn = 1.5 - 1.5 * abs(act.ticks - ASLEEP_AT) / (SLEEP_TICKS - ASLEEP_AT)
            painter.box(self.rect, faded(INK, min(max(drawn, 0), 1)))
            painter.end_layer()
        elif act and act.pose is Pose.PEER and act.ticks > PEERING_AFTER:
            hole, across = (
                0.48 * min(self.rect.width, self.rect.height),
                self.rect.width + self.rect.height,
            )
            rim = ui.Rect.around(*self.rect.centre, across, across)
            painter.box(rim, radius=across / 2, border=INK, border_width=across / 2 - hole)
            painter.end_layer()


class Hud:
    def __init__(
        self,
        session: Session[World],
        keys: Input,
        controls: Controls,
        camera: FollowCamera,
        minimap: Minimap,
        bubbles: Bubbles,
    ) -> None:
        self._session, self._keys, self._controls = session, keys, controls
        self._camera, self._minimap, self.bubbles = camera, minimap, bubbles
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
        scale = min(size.width / _UNFOLDED.width, size.height / _UNFOLDED.height, _LARGEST_SCALE)
        self.folded = scale < 1
        self.open &= {max(self.open, default="chat")} if self.folded else {"chat", "admin"}
        self.toasts.most = 1 if size.height < 540 else 2 if self.folded or size.height < 700 else 3
        # On an upright phone larger words wrap, and the toasts reach down over his head.
        self.toasts.style = ui.BUTTON.at(14 if size.width < 420 else 16)
        layers = self._folded_page(size) if self.folded else self._wide_page(scale)
        curtain = _Curtain(self._session.world)
        return ui.Layers(_Crosshair(), curtain, self.bubbles, self.floaters, *layers)

    def _wide_page(self, scale: float) -> list[ui.Widget]:
        world, beside_him, gap = self._session.world, 412 * scale, 5 * scale
        left = ui.Column(
            ui.Steady(ui.Row(panels.title(scale), self._session.pause_button(), gap=gap)),
            ui.Spacer(),
            self.chat.panel().sized(285 * scale, 124 * scale).when(lambda: "chat" in self.open),
            self._stick().when(lambda: self._touching() and "chat" not in self.open),
            ui.Steady(
                panels.instructions(world, self._keys, scale),
                lambda: (
                    self._keys.device,
                    self._keys.pad_layout(),
                    self._keys.bound,
                    not world.driving,
                ),
            ).sized(beside_him),
            ui.Steady(self._skins(scale), lambda: world.citizen.skin).sized(beside_him),
            gap=gap,
            align=ui.START,
        )
        corner = ui.Row(
            self._thumb_buttons(), self._minimap.across(190 * scale), gap=12, align=ui.END
        )
        right = ui.Column(
            panels.status(world, lambda: round(self._cash), scale),
            ui.Spacer(),
            panels.admin(self._use_tag, scale).when(lambda: "admin" in self.open),
            corner.when(lambda: "admin" not in self.open),
            ui.Steady(ui.Row(*self._sheet_buttons(labeled=True), gap=gap)),
            gap=gap,
            align=ui.END,
        )
        notices = ui.Column(
            self._prompt(), ui.Wrap(*self._badges(), gap=6), self._hint(), self.toasts, gap=6
        ).sized(440)
        return [
            ui.Box(part, padding=10 * scale)
            for part in (ui.Box(notices, align=(ui.CENTRE, ui.START)), left, right)
        ]

    def _folded_page(self, size: ui.Size) -> list[ui.Widget]:
        world, low = self._session.world, size.low

        def cash() -> int:
            return round(self._cash)

        status = panels.FoldedStatus(world, cash, lambda: self.toggle("status"))
        name, pause = panels.title(1), self._session.pause_button()
        minimap = self._minimap.across(116)
        sheets: dict[Sheet, ui.Widget] = {
            "chat": self.chat.panel().sized(430, 250),
            "admin": panels.admin(self._use_tag, _SHEET_SCALE).sized(560 if low else 344),
            "skins": self._skins(_SHEET_SCALE).sized(560),
            "status": panels.status(world, cash, _SHEET_SCALE),
            "help": panels.instructions(world, self._keys, _SHEET_SCALE),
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
                name, pause, ui.Spacer(), status, minimap.across(108), gap=6, align=ui.START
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

        def on_foot() -> bool:
            return self._session.world.hero is not None

        small = ui.Column(
            ui.ActionButton(_("Câmera"), icons.eye, self._camera.swap_view, 52),
            ui.ActionButton(
                _("Correr"), icons.sprint, sprint, 52, on=lambda: self._controls.sprinting
            ).when(on_foot),
            gap=10,
        )
        jump = ui.ActionButton(_("Pular"), icons.leap, lambda: self._session.send(Jump()), 76)
        return ui.Row(small, jump.when(on_foot), gap=10, padding=(6, 4), align=ui.END).when(
            self._touching
        )

    def _sheet_buttons(self, *, labeled: bool) -> list[ui.Widget]:
        return [
            ui.GlassButton(_("CHAT"), lambda: self.toggle("chat"), icons.speech, labeled=labeled),
            ui.GlassButton(_("ADMIN"), lambda: self.toggle("admin"), icons.shield, labeled=labeled),
        ]

    def _skins(self, scale: float) -> ui.Widget:
        return panels.skins(self._session.world, lambda skin: self._session.send(Wear(skin)), scale)

    def _badges(self) -> list[ui.Widget]:
        return [self._session.badge(), *panels.badges(self._session.world)]

    def _prompt(self) -> ui.Widget:
        return Prompts(self._session.world, self._keys, self._session.send, self._touching)
