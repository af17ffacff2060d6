"""The HUD: progress or the boss's health, what the squad holds, and toasts."""

import math
from collections.abc import Callable

from fliperama import ui
from fliperama.app import App, Session, sound_button
from fliperama.mesh import rgb
from fliperama.render import Camera
from fliperama.sim import ticks_in
from fliperama.ui import N_, _
from fliperama.ui import icons as shared_icons
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import UpgradeName
from fliperama_games.squadx.rules.state import Boss, World
from fliperama_games.squadx.view.double_speed import DoubleSpeed
from fliperama_games.squadx.view.horde_badge import HordeBadge
from fliperama_games.squadx.view.screens.parts import pill
from fliperama_games.squadx.view.steering import Steering
from fliperama_games.squadx.view.style import BOSSES, INK, UPGRADES, VEHICLES, WEAPONS
from fliperama_models.squadx import icons

_HINTS = {
    "mouse": N_("Arraste para mover, ou use {left} e {right}"),
    "touch": N_("Arraste o dedo para mover"),
    "keyboard": N_("{left} e {right}: mover"),
    "pad": N_("{sideways}: mover"),
}
OPENING_TICKS = ticks_in(2)
"""In the first level, its trait has the screen for this long."""
_HINT_TICKS = ticks_in(8)
_PROGRESS, _HEALTH = (rgb(0x35A7FF), rgb(0x8DF5E0)), (rgb(0xE01E45), rgb(0xFF6A4A))


class Hud:
    """`footer` builds a bar for the bottom of the window, such as the arena's.

    `speed` is given where the level may be played at double speed.
    """

    def __init__(
        self,
        session: Session[World],
        app: App,
        camera: Camera,
        steering: Steering,
        on_exit: Callable[[], None],
        footer: Callable[[ui.Size], ui.Widget] | None,
        speed: DoubleSpeed | None,
    ) -> None:
        self._session, self._app, self._steering = session, app, steering
        self._world, self._on_exit, self._footer = session.world, on_exit, footer
        self.toasts, self.floaters, self.coins = (
            ui.Toasts(),
            ui.Floaters(INK),
            ui.Flyers(icons.coin, 28),
        )
        self._speed = speed
        self.horde_badge = HordeBadge(session.world, camera)
        self.screen = ui.Screen("play", self._build, menu=False, on_back=session.pause)

    @property
    def teaching(self) -> bool:
        """Whether this is the first level, which shows one message at a time."""
        return self._world.course.level.number == 1

    @property
    def hinting(self) -> bool:
        """Whether the controls hint shows. In the first level it stays until it is obeyed."""
        world = self._world
        if self._session.device is None:
            return False
        if self.teaching:
            return world.tick >= OPENING_TICKS and (world.squad.waiting or not self._steering.used)
        return world.tick < _HINT_TICKS and not self._steering.used

    def _build(self, size: ui.Size) -> ui.Widget:
        session, wide = self._session, size.width >= 600 and size.width > size.height
        roomy = wide and size.width >= 900 and not size.low
        buttons = ui.Row(
            session.pause_button().when(lambda: not session.launch.bot),
            sound_button(self._app),
            ui.GlassButton(_("Sair da fase"), self._on_exit, shared_icons.close),
            gap=6 if wide else 4,
        )
        foot = [self._footer(size)] if self._footer else []
        badge = session.badge()
        speed = [self._speed.button()] if self._speed else []
        self.toasts.most = 1 if self.teaching else 4 if roomy else 2
        if not wide:
            top = ui.Column(
                ui.Row(self._gauge().growing(), buttons, gap=4),
                self._strip(),
                self.toasts,
                gap=5,
                align=ui.STRETCH,
            )
            ranks = self._rank_icons(18)
            bottom = ui.Column(
                self._hint(),
                *foot,
                ui.Row(*([pill(*ranks, height=30)] if ranks else []), badge, *speed, gap=6),
                gap=6,
            )
            layers = [
                ui.Box(ui.Column(top, ui.Spacer(), align=ui.STRETCH), padding=6),
                ui.Box(bottom, padding=6, align=(0.5, ui.END)),
            ]
        else:
            margin, side = (14, 300) if roomy else (6, 170)
            self.toasts.align = ui.END
            news = ui.Column(
                ui.Row(badge, buttons, gap=6) if roomy else buttons,
                self.toasts,
                gap=8,
                align=ui.END,
            ).sized(side)
            holdings = ui.Column(
                self._card(roomy=roomy), *([] if roomy else [badge]), gap=6, align=ui.START
            )
            layers = [
                ui.Box(holdings, padding=margin, align=(ui.START, ui.START)),
                ui.Box(
                    self._gauge(min(520, size.width - 2 * (side + margin + 8))),
                    padding=margin,
                    align=(0.5, ui.START),
                ),
                ui.Box(news, padding=margin, align=(ui.END, ui.START)),
                ui.Box(*foot, *speed, padding=margin, align=(ui.START, ui.END)),
                ui.Box(
                    self._hint()
                    if self.teaching
                    else ui.Box(self._hint(), align=(ui.END, ui.END)).sized(side),
                    padding=margin,
                    align=(0.5 if self.teaching else ui.END, ui.END),
                ),
            ]
        return ui.Layers(self.horde_badge, self.floaters, *layers, self.coins)

    def _gauge(self, width: float | None = None) -> ui.Widget:
        world, level = self._world, self._world.course.level
        name = (
            _("Fase {level}").format(level=level.number)
            if world.course.mode == "campaign"
            else _("Arena")
        )
        goal = ui.Icon(
            BOSSES[world.boss.name].icon if world.boss else icons.flag, 30 if world.boss else 24
        )
        bar = ui.Column(
            ui.Label(name, ui.BUTTON.at(15), align=ui.START),
            ui.Bar(lambda: world.progress, _PROGRESS, 11),
            gap=2,
            align=ui.STRETCH,
        )
        gauges = [ui.Row(bar.growing(), goal, gap=6).when(lambda: not world.boss_in_view)]
        if world.boss:
            gauges.append(self._boss_gauge(world.boss).when(lambda: world.boss_in_view))
        return ui.Panel(ui.Box(*gauges), (12, 0), 18, 0.85).sized(width, ui.TOUCH_SIZE + 2)

    def _boss_gauge(self, boss: Boss) -> ui.Row:
        health = ui.Label(
            lambda: ui.number(math.ceil(boss.health)),
            ui.BUTTON.at(14),
            "muted",
            align=ui.END,
            wrap=False,
        ).sized(50)
        name = ui.Label(_(BOSSES[boss.name].name), ui.BUTTON.at(15), align=ui.START, wrap=False)
        bar = ui.Bar(
            lambda: boss.health / boss.max_health,
            _HEALTH,
            14,
            trail=True,
            marks=(balance.FURY_BELOW,),
        )
        return ui.Row(
            ui.Column(ui.Row(name.growing(), health), bar, gap=2, align=ui.STRETCH).growing()
        )

    def _soldiers(self, size: float) -> list[ui.Widget]:
        count = ui.Counter(lambda: self._world.squad.count, ui.NUMBER.at(size), rate=20)
        return [ui.Icon(icons.helmet, size * 1.15), count]

    def _loot(self) -> list[ui.Widget]:
        self.coins.goal = ui.Icon(icons.coin, 20)
        return [
            self.coins.goal,
            ui.Counter(lambda: self._world.tally.coins, ui.NUMBER.at(17), "highlight"),
        ]

    def _weapon(self, size: float) -> ui.Widget:
        return ui.Icon.live(lambda: WEAPONS[self._world.squad.weapon].icon, size)

    def _fleet(self, size: float) -> ui.Widget:
        def place(slot: int) -> ui.Widget:
            fleet = self._world.squad.vehicles
            return ui.Icon.live(lambda: VEHICLES[fleet[slot].kind].icon, size).when(
                lambda: slot < len(fleet)
            )

        fleet = ui.Row(*map(place, range(balance.MAX_VEHICLES)), gap=2, justify=ui.START)
        return fleet.when(lambda: bool(self._world.squad.vehicles))

    def _bought(self) -> list[UpgradeName]:
        """A row of zeros would only puzzle a player who has not seen the shop."""
        return [name for name in UPGRADES if self._world.upgrades.rank(name)]

    def _named_ranks(self) -> list[ui.Widget]:
        def rank(name: UpgradeName) -> ui.Widget:
            words = ui.Label(
                _(UPGRADES[name].name), ui.SMALL.at(14), "muted", align=ui.START, wrap=False
            )
            level = f"{self._world.upgrades.rank(name)}/{balance.MAX_RANK}"
            return ui.Row(
                ui.Icon(UPGRADES[name].icon, 20),
                words.growing(),
                ui.Label(level, ui.BUTTON.at(14), wrap=False),
                gap=6,
            )

        return [rank(name) for name in self._bought()]

    def _rank_icons(self, size: float) -> list[ui.Widget]:
        def rank(name: UpgradeName) -> ui.Widget:
            label = ui.Label(
                str(self._world.upgrades.rank(name)), ui.BUTTON.at(size * 0.7), "muted"
            )
            return ui.Row(ui.Icon(UPGRADES[name].icon, size), label, gap=2)

        return [rank(name) for name in self._bought()]

    def _strip(self) -> ui.Widget:
        return ui.Row(
            pill(*self._soldiers(19), self._weapon(32), self._fleet(26), *self._loot(), height=36)
        )

    def _card(self, *, roomy: bool) -> ui.Widget:
        squad = self._world.squad
        gun = ui.Label(
            lambda: _(WEAPONS[squad.weapon].name),
            ui.BUTTON.at(17 if roomy else 13),
            align=ui.START,
            wrap=False,
        )
        rows = ui.Column(
            ui.Row(
                *self._soldiers(32 if roomy else 20),
                ui.Spacer(),
                *self._loot(),
                gap=6 if roomy else 3,
            ),
            ui.Row(self._weapon(46 if roomy else 28), gun.sized(100).growing(), gap=8),
            self._fleet(44 if roomy else 30),
            *(
                self._named_ranks()
                if roomy
                else [ui.Row(*self._rank_icons(17), gap=3, justify=ui.START)]
            ),
            gap=2,
            align=ui.STRETCH,
        )
        return ui.Panel(rows, (14, 10) if roomy else (8, 6), 20, 0.85).sized(236 if roomy else 168)

    def _hint(self) -> ui.Widget:
        keys = self._app.input
        lines = ui.Column(
            ui.Label(
                lambda: ui.with_keys(keys, _(_HINTS[keys.device])),
                ui.BUTTON.at(18) if self.teaching else ui.SMALL.at(16),
            ),
            *[ui.Label(_("O esquadrão atira sozinho"), ui.SMALL.at(14), "muted")] * self.teaching,
        )
        return ui.Panel(lines, (16, 7), 18, 0.85).when(lambda: self.hinting)
