"""What lies over a match: progress or the boss's health, what the squad holds, and the news."""

import math
from collections.abc import Callable

from fliperama.app.app import App
from fliperama.app.menus import sound_button
from fliperama.app.session import Session
from fliperama.mesh.color import rgb
from fliperama.sim.clock import ticks_in
from fliperama.ui import icons as shared_icons
from fliperama.ui.bars import Bar
from fliperama.ui.controls import GlassButton
from fliperama.ui.floaters import Floaters
from fliperama.ui.flyers import Flyers
from fliperama.ui.geometry import TOUCH_SIZE, Size
from fliperama.ui.i18n import N_, _, number
from fliperama.ui.key_names import with_keys
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Row, Spacer
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Layers, Screen
from fliperama.ui.text import BUTTON, NUMBER, SMALL
from fliperama.ui.toasts import Toasts
from fliperama.ui.widget import Widget
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.commands import UpgradeName
from fliperama_games.squadx.rules.state import Boss, World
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
_HINT_TICKS = ticks_in(8)
_PROGRESS, _HEALTH = (rgb(0x35A7FF), rgb(0x8DF5E0)), (rgb(0xE01E45), rgb(0xFF6A4A))


class Hud:
    """`footer` builds a bar for the bottom of the window, such as the arena's."""

    def __init__(
        self,
        session: Session[World],
        app: App,
        steering: Steering,
        on_exit: Callable[[], None],
        footer: Callable[[Size], Widget] | None = None,
    ) -> None:
        self._session, self._app, self._steering = session, app, steering
        self._world, self._on_exit, self._footer = session.world, on_exit, footer
        self.toasts, self.floaters, self.coins = Toasts(), Floaters(INK), Flyers(icons.coin, 28)
        self.screen = Screen("play", self._build, menu=False, on_back=session.pause)

    def _build(self, size: Size) -> Widget:
        session, wide = self._session, size.width >= 600 and size.width > size.height
        roomy = wide and size.width >= 900 and not size.low
        buttons = Row(
            session.pause_button().when(lambda: not session.launch.bot),
            sound_button(self._app),
            GlassButton(_("Sair da fase"), self._on_exit, shared_icons.close),
            gap=6 if wide else 4,
        )
        foot = [self._footer(size)] if self._footer else []
        badge = session.badge()
        self.toasts.most = 4 if roomy else 2
        if not wide:
            top = Column(
                Row(self._gauge().growing(), buttons, gap=4),
                self._strip(),
                self.toasts,
                gap=5,
                align=STRETCH,
            )
            bottom = Column(
                self._hint(), *foot, Row(pill(*self._ranks(18), height=30), badge, gap=6), gap=6
            )
            layers = [
                Box(Column(top, Spacer(), align=STRETCH), padding=6),
                Box(bottom, padding=6, align=(0.5, END)),
            ]
        else:
            margin, side = (14, 300) if roomy else (6, 170)
            self.toasts.align = END
            news = Column(
                Row(badge, buttons, gap=6) if roomy else buttons, self.toasts, gap=8, align=END
            ).sized(side)
            holdings = Column(
                self._card(roomy=roomy), *([] if roomy else [badge]), gap=6, align=START
            )
            layers = [
                Box(holdings, padding=margin, align=(START, START)),
                Box(
                    self._gauge(min(520, size.width - 2 * (side + margin + 8))),
                    padding=margin,
                    align=(0.5, START),
                ),
                Box(news, padding=margin, align=(END, START)),
                Box(*foot, padding=margin, align=(START, END)),
                Box(
                    Box(self._hint(), align=(END, END)).sized(side),
                    padding=margin,
                    align=(END, END),
                ),
            ]
        return Layers(self.floaters, *layers, self.coins)

    def _gauge(self, width: float | None = None) -> Widget:
        world, level = self._world, self._world.course.level
        name = (
            _("Fase {level}").format(level=level.number)
            if world.course.mode == "campaign"
            else _("Arena")
        )
        goal = Icon(
            BOSSES[world.boss.name].icon if world.boss else icons.flag, 30 if world.boss else 24
        )
        bar = Column(
            Label(name, BUTTON.at(15), align=START),
            Bar(lambda: world.progress, _PROGRESS, 11),
            gap=2,
            align=STRETCH,
        )
        gauges = [Row(bar.growing(), goal, gap=6).when(lambda: not world.boss_in_view)]
        if world.boss:
            gauges.append(self._boss_gauge(world.boss).when(lambda: world.boss_in_view))
        return Panel(Box(*gauges), (12, 0), 18, 0.85).sized(width, TOUCH_SIZE + 2)

    def _boss_gauge(self, boss: Boss) -> Row:
        health = Label(
            lambda: number(math.ceil(boss.health)), BUTTON.at(14), "muted", align=END, wrap=False
        ).sized(50)
        name = Label(_(BOSSES[boss.name].name), BUTTON.at(15), align=START, wrap=False)
        bar = Bar(
            lambda: boss.health / boss.max_health,
            _HEALTH,
            14,
            trail=True,
            marks=(balance.FURY_BELOW,),
        )
        return Row(Column(Row(name.growing(), health), bar, gap=2, align=STRETCH).growing())

    def _soldiers(self, size: float) -> list[Widget]:
        count = Counter(lambda: self._world.squad.count, NUMBER.at(size), rate=20)
        return [Icon(icons.helmet, size * 1.15), count]

    def _loot(self) -> list[Widget]:
        self.coins.goal = Icon(icons.coin, 20)
        return [
            self.coins.goal,
            Counter(lambda: self._world.tally.coins, NUMBER.at(17), "highlight"),
        ]

    def _weapon(self, size: float) -> Widget:
        return Icon.live(lambda: WEAPONS[self._world.squad.weapon].icon, size)

    def _fleet(self, size: float) -> Widget:
        def place(slot: int) -> Widget:
            fleet = self._world.squad.vehicles
            return Icon.live(lambda: VEHICLES[fleet[slot].kind].icon, size).when(
                lambda: slot < len(fleet)
            )

        fleet = Row(*map(place, range(balance.MAX_VEHICLES)), gap=2, justify=START)
        return fleet.when(lambda: bool(self._world.squad.vehicles))

    def _ranks(self, size: float) -> list[Widget]:
        def rank(name: UpgradeName) -> Widget:
            label = Label(str(self._world.upgrades.rank(name)), BUTTON.at(size * 0.7), "muted")
            return Row(Icon(UPGRADES[name].icon, size), label, gap=2)

        return [rank(name) for name in UPGRADES]

    def _strip(self) -> Widget:
        return Row(
            pill(*self._soldiers(19), self._weapon(32), self._fleet(26), *self._loot(), height=36)
        )

    def _card(self, *, roomy: bool) -> Widget:
        squad = self._world.squad
        gun = Label(
            lambda: _(WEAPONS[squad.weapon].name),
            BUTTON.at(17 if roomy else 13),
            align=START,
            wrap=False,
        )
        rows = Column(
            Row(
                *self._soldiers(32 if roomy else 20), Spacer(), *self._loot(), gap=6 if roomy else 3
            ),
            Row(self._weapon(46 if roomy else 28), gun.sized(100).growing(), gap=8),
            self._fleet(44 if roomy else 30),
            Row(*self._ranks(24 if roomy else 17), gap=10 if roomy else 3, justify=START),
            gap=2,
            align=STRETCH,
        )
        return Panel(rows, (14, 10) if roomy else (8, 6), 20, 0.85).sized(236 if roomy else 168)

    def _hint(self) -> Widget:
        """The first level keeps it up until the player has steered."""
        keys, first = self._app.input, self._world.course.level.number == 1
        lines = Column(
            Label(lambda: with_keys(keys, _(_HINTS[keys.device])), SMALL.at(16)),
            *[Label(_("O esquadrão atira sozinho"), SMALL.at(14), "muted")] * first,
        )
        playing = self._session.device is not None
        return Panel(lines, (16, 7), 18, 0.85).when(
            lambda: (
                playing and not self._steering.used and (first or self._world.tick < _HINT_TICKS)
            )
        )
