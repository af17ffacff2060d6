"""What lies over a fight: health and Focus, the score, the boss, the lesson and the thumbs."""

from fliperama.app.session import Session
from fliperama.input.state import Input
from fliperama.mesh.color import CLEAR, faded, rgb
from fliperama.ui.bars import Bar
from fliperama.ui.easing import approach
from fliperama.ui.floaters import Floaters
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import CENTRE, END, START, STRETCH, Box, Column, Row, Spacer
from fliperama.ui.painter import IconArt, Painter
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Layers, Screen
from fliperama.ui.text import BUTTON, EYEBROW, NUMBER
from fliperama.ui.toasts import Toasts
from fliperama.ui.touch import ActionButton
from fliperama.ui.tutorial import Tutorial
from fliperama.ui.widget import Widget
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.commands import Jump, Roll
from fliperama_games.madstick.rules.state import World
from fliperama_games.madstick.view.controls import Controls
from fliperama_games.madstick.view.lessons import LESSONS
from fliperama_games.madstick.view.style import BOSS_NAMES, DANGER, FOCUS, GOLD, INK, THEME
from fliperama_models.madstick import pictures

_HEALTH, _FOCUS = (rgb(0xE01E36), rgb(0xFF6A4A)), (rgb(0x2B8CFF), FOCUS)


class _Edges(Widget):
    """The top and bottom of the window glow: blue in bullet time, red on a hit."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self.sting = self._slow = 0.0

    def update(self, dt: float) -> bool:
        self.sting = approach(self.sting, 0, 6, dt)
        self._slow = approach(self._slow, self._world.bullet_time, 12, dt)
        return False

    def paint(self, painter: Painter) -> None:
        band = self.rect._replace(height=self.rect.height * 0.1)
        for color in (
            faded(_FOCUS[0], 0.5 * self._slow),
            faded(DANGER, 0.55 * self.sting * (not painter.reduce_motion)),
        ):
            if color[3] > 0.01:
                painter.box(band, color, CLEAR)
                painter.box(band.moved(0, self.rect.height - band.height), CLEAR, color)


class Hud:
    def __init__(self, session: Session[World], keys: Input, controls: Controls) -> None:
        self.session, self._world = session, session.world
        self._keys, self._controls = keys, controls
        self.toasts, self.floaters = Toasts(most=1), Floaters(INK)
        self.tutorial, self._edges = Tutorial(LESSONS), _Edges(session.world)
        self.screen = Screen("play", self._build, menu=False, on_back=session.pause)

    def sting(self) -> None:
        self._edges.sting = 1.0

    def _build(self, size: Size) -> Widget:
        roomy = size.width >= 900
        margin, side = (14, 270) if roomy else (6, min(180, size.width * 0.33))
        middle = min(460, size.width - 2 * (side + margin + 4))
        # A roomy window has spare floor for the boss's bar, between the thumbs.
        above, below = ([], [self._boss_bar()]) if roomy else ([self._boss_bar()], [])
        news = Column(*above, self._lesson(), self.toasts, gap=6).sized(min(520, size.width - 12))
        return Layers(
            self._edges,
            self.floaters,
            Box(self._vitals(side, roomy), padding=margin, align=(START, START)),
            Box(self._score(min(middle, 240), roomy), padding=margin, align=(CENTRE, START)),
            Box(self._corner(), padding=margin, align=(END, START)),
            Box(news, padding=(6, 108 if roomy else 82), align=(CENTRE, START)),
            Box(*below, padding=24, align=(CENTRE, END)),
            Box(self._thumbs(size), padding=(margin + 8, margin + 4), align=(CENTRE, END)),
        )

    def _vitals(self, width: float, roomy: bool) -> Widget:
        world, thickness = self._world, 14 if roomy else 10

        def gauge(icon: IconArt, name: str, bar: Widget) -> Widget:
            caption = [Label(name, EYEBROW.at(11), "muted", align=START, wrap=False).sized(46)] * (
                width > 150
            )
            return Row(Icon(icon, 20 if roomy else 16), *caption, bar.growing(), gap=6)

        health = Bar(
            lambda: world.hero.health / world.hero.kind.health, _HEALTH, thickness, trail=True
        )
        focus = Bar(lambda: world.focus / balance.FULL_FOCUS, _FOCUS, thickness)
        rows = Column(
            gauge(pictures.heart, _("VIDA"), health),
            gauge(pictures.hourglass, _("FOCO"), focus),
            gap=6,
            align=STRETCH,
        )
        return Panel(rows, (12, 9) if roomy else (8, 6), 16, 0.9).sized(width)

    def _score(self, width: float, roomy: bool) -> Widget:
        world, tally = self._world, self._world.tally
        score = Counter(lambda: tally.score, NUMBER.at(32 if roomy else 22), pop=0.2)
        rows: list[Widget] = [score]
        if world.mode == "level":
            rows.append(Bar(lambda: world.completion, THEME.primary, 5))
        panel = Panel(Column(*rows, gap=3, align=STRETCH), (14, 7), 16, 0.9).sized(min(width, 190))

        def multiplier() -> str:
            return _("COMBO ×{times}").format(times=min(tally.combo, balance.MOST_MULTIPLIER))

        left = Bar(lambda: tally.combo_left / balance.COMBO_SECONDS, (GOLD, GOLD), 4)
        combo = Column(
            Label(multiplier, BUTTON.at(16 if roomy else 13), "highlight", wrap=False),
            left,
            align=STRETCH,
        )
        badge = Panel(combo, (10, 3), 10, 0.9).sized(116).when(lambda: tally.combo >= 2)
        return Column(panel, badge, gap=3)

    def _corner(self) -> Widget:
        return Row(self.session.badge(), self.session.pause_button(), gap=4)

    def _boss_bar(self) -> Widget:
        def share() -> float:
            boss = self._world.boss
            return boss.health / boss.kind.health if boss else 0

        def name() -> str:
            boss = self._world.boss
            return _(BOSS_NAMES[boss.kind.name]) if boss else ""

        rows = Column(
            Label(name, BUTTON.at(15), wrap=False),
            Bar(share, _HEALTH, 12, trail=True),
            gap=3,
            align=STRETCH,
        )
        return Panel(rows, (14, 6), 16, 0.9).sized(420).when(lambda: self._world.boss is not None)

    def _lesson(self) -> Widget:
        words = Label(lambda: self.tutorial.words(self._keys), BUTTON.at(17))
        return Panel(words, (18, 9), 18, 0.95).when(lambda: self.tutorial.lesson is not None)

    def _thumbs(self, size: Size) -> Widget:
        controls, stick = self._controls, min(128, size.width * 0.3)

        def jump() -> Widget:
            return ActionButton(_("Pular"), pictures.leap, lambda: controls.send(Jump()), 72)

        roll = ActionButton(_("Rolar"), pictures.roll, lambda: controls.send(Roll()), 72)
        two = Row(
            controls.move_stick.sized(stick, stick),
            Spacer(),
            jump(),
            controls.aim_stick.sized(stick, stick),
            gap=14,
            align=END,
        )
        one = Row(roll, Spacer(), jump())
        return Box(
            two.when(lambda: self.session.device == "touch" and not controls.one_finger),
            one.when(lambda: controls.one_finger),
        ).sized(size.width)
