"""The HUD: health and Focus, the score, the boss, the lesson and the touch controls."""

from fliperama import ui
from fliperama.app import Session
from fliperama.input import Input
from fliperama.mesh import CLEAR, faded, rgb
from fliperama.ui import _
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.commands import Jump, Roll
from fliperama_games.madstick.rules.state import World
from fliperama_games.madstick.view.controls import Controls
from fliperama_games.madstick.view.lessons import LESSONS
from fliperama_games.madstick.view.style import (
    BOSS_NAMES,
    DANGER,
    FOCUS,
    GOLD,
    INK,
    THEME,
    WEAKNESS_HINTS,
)
from fliperama_models.madstick import pictures

_HEALTH, _FOCUS = (rgb(0xE01E36), rgb(0xFF6A4A)), (rgb(0x2B8CFF), FOCUS)
GUN_ICONS = {
    art.__name__: art
    for art in (pictures.shotgun, pictures.submachine_gun, pictures.sniper, pictures.launcher)
}


def _is_roomy(size: ui.Size) -> bool:
    return size.width >= 900


class _Edges(ui.Widget):
    """The top and bottom of the window glow: blue in bullet time, red on a hit."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self.damage = self._slow = 0.0

    def update(self, dt: float) -> bool:
        self.damage = ui.approach(self.damage, 0, 6, dt)
        self._slow = ui.approach(self._slow, self._world.bullet_time, 12, dt)
        return False

    def paint(self, painter: ui.Painter) -> None:
        band = self.rect._replace(height=self.rect.height * 0.1)
        for color in (
            faded(_FOCUS[0], 0.5 * self._slow),
            faded(DANGER, 0.55 * self.damage * (not painter.reduce_motion)),
        ):
            if color[3] > 0.01:
                painter.box(band, color, CLEAR)
                painter.box(band.moved(0, self.rect.height - band.height), CLEAR, color)


class Hud:
    def __init__(self, session: Session[World], keys: Input, controls: Controls) -> None:
        self.session, self._world = session, session.world
        self._keys, self._controls = keys, controls
        self.toasts, self.floaters = ui.Toasts(most=1), ui.Floaters(INK)
        self.tutorial, self._edges = ui.Tutorial(LESSONS), _Edges(session.world)
        self.screen = ui.Screen("play", self._build, menu=False, on_back=session.pause)

    def flash_damage(self) -> None:
        self._edges.damage = 1.0

    def highest_floater(self, size: ui.Size) -> float:
        """The least y at which points may pop up, and not rise behind the panels."""
        return 190 if _is_roomy(size) else 158

    def _build(self, size: ui.Size) -> ui.Widget:
        roomy = _is_roomy(size)
        margin, side = (14, 270) if roomy else (6, min(180, size.width * 0.33))
        middle = min(460, size.width - 2 * (side + margin + 4))
        # The news goes between the touch controls, off the fight, as far as there is space.
        between = 420 if roomy else 200
        boss = self._boss_bar(between if size.width >= 600 else 420)
        bulletins: list[ui.Widget] = [boss, self.toasts]
        lowered = 2 if roomy else int(size.width >= 600)
        above, below = bulletins[lowered:], bulletins[:lowered][::-1]
        news = ui.Column(self._lesson(), *above, gap=6).sized(min(520, size.width - 12))
        return ui.Layers(
            self._edges,
            self.floaters,
            ui.Box(self._vitals(side, roomy), padding=margin, align=(ui.START, ui.START)),
            ui.Box(
                self._score(min(middle, 240), roomy), padding=margin, align=(ui.CENTRE, ui.START)
            ),
            ui.Box(self._corner(), padding=margin, align=(ui.END, ui.START)),
            ui.Box(news, padding=(6, 108 if roomy else 82), align=(ui.CENTRE, ui.START)),
            ui.Box(
                ui.Column(*below, gap=6).sized(between),
                padding=24 if roomy else 6,
                align=(ui.CENTRE, ui.END),
            ),
            ui.Box(self._thumbs(size), padding=(margin + 8, margin + 4), align=(ui.CENTRE, ui.END)),
        )

    def _vitals(self, width: float, roomy: bool) -> ui.Widget:
        world, thickness = self._world, 14 if roomy else 10

        def gauge(icon: ui.IconArt, name: str, bar: ui.Widget) -> ui.Widget:
            caption = [
                ui.Label(name, ui.EYEBROW.at(11), "muted", align=ui.START, wrap=False).sized(46)
            ] * (width > 150)
            return ui.Row(ui.Icon(icon, 20 if roomy else 16), *caption, bar.growing(), gap=6)

        health = ui.Bar(
            lambda: world.hero.health / world.hero.kind.health, _HEALTH, thickness, trail=True
        )
        focus = ui.Bar(lambda: world.focus / balance.FULL_FOCUS, _FOCUS, thickness)
        rows = ui.Column(
            gauge(pictures.heart, _("VIDA"), health),
            gauge(pictures.hourglass, _("FOCO"), focus),
            gap=6,
            align=ui.STRETCH,
        )
        panel = ui.Panel(rows, (12, 9) if roomy else (8, 6), 16, 0.9).sized(width)
        return ui.Column(panel, self._gun(roomy), gap=3, align=ui.START)

    def _gun(self, roomy: bool) -> ui.Widget:
        hero = self._world.hero

        def icon(name: str) -> ui.Widget:
            art = ui.Icon(GUN_ICONS[name], 30 if roomy else 20)
            return art.when(lambda: hero.weapon.name == name)

        rounds = ui.Label(
            lambda: str(hero.rounds), ui.BUTTON.at(20 if roomy else 14), FOCUS, wrap=False
        )
        row = ui.Row(*map(icon, GUN_ICONS), rounds, gap=8)
        return ui.Panel(row, (10, 2), 10, 0.9).when(lambda: hero.gun is not None)

    def _score(self, width: float, roomy: bool) -> ui.Widget:
        world, tally = self._world, self._world.tally
        score = ui.Counter(lambda: tally.score, ui.NUMBER.at(32 if roomy else 22), pop=0.2)
        rows: list[ui.Widget] = [score]
        if world.mode == "level":
            rows.append(ui.Bar(lambda: world.completion, THEME.primary, 5))
        elif world.mode == "endless":
            rows.append(ui.Label(self._wave, ui.BUTTON.at(15 if roomy else 12), "accent"))
        panel = ui.Panel(ui.Column(*rows, gap=3, align=ui.STRETCH), (14, 7), 16, 0.9).sized(
            min(width, 190)
        )

        def multiplier() -> str:
            return _("COMBO ×{times}").format(times=min(tally.combo, balance.MOST_MULTIPLIER))

        left = ui.Bar(lambda: tally.combo_left / balance.COMBO_SECONDS, (GOLD, GOLD), 4)
        combo = ui.Column(
            ui.Label(multiplier, ui.BUTTON.at(16 if roomy else 13), "highlight", wrap=False),
            left,
            align=ui.STRETCH,
        )
        badge = ui.Panel(combo, (10, 3), 10, 0.9).sized(116).when(lambda: tally.combo >= 2)
        return ui.Column(panel, badge, gap=3)

    def _wave(self) -> str:
        return _("Onda {number}").format(number=max(1, self._world.course.wave))

    def _corner(self) -> ui.Widget:
        return ui.Row(self.session.badge(), self.session.pause_button(), gap=4)

    def _boss_bar(self, width: float) -> ui.Widget:
        def share() -> float:
            boss = self._world.boss
            return boss.health / boss.kind.health if boss else 0

        def name() -> str:
            boss = self._world.boss
            return (
                f"{_(BOSS_NAMES[boss.kind.name])} · {boss.phase}/{balance.PHASES}" if boss else ""
            )

        def hint() -> str:
            boss = self._world.boss
            return _(WEAKNESS_HINTS[boss.kind.name]) if boss else ""

        rows = ui.Column(
            ui.Label(name, ui.BUTTON.at(15), wrap=False),
            ui.Bar(share, _HEALTH, 12, trail=True),
            ui.Label(hint, ui.SMALL.at(13), "highlight").when(
                lambda: "topple" not in self._world.tally.feats
            ),
            gap=3,
            align=ui.STRETCH,
        )
        return (
            ui.Panel(rows, (14, 6), 16, 0.9).sized(width).when(lambda: self._world.boss is not None)
        )

    def _lesson(self) -> ui.Widget:
        words = ui.Label(lambda: self.tutorial.words(self._keys), ui.BUTTON.at(17))
        return ui.Panel(words, (18, 9), 18, 0.95).when(lambda: self.tutorial.lesson is not None)

    def _thumbs(self, size: ui.Size) -> ui.Widget:
        controls, stick = self._controls, min(128, size.width * 0.3, size.height * 0.3)

        def jump() -> ui.Widget:
            return ui.ActionButton(_("Pular"), pictures.leap, lambda: controls.send(Jump()), 72)

        roll = ui.ActionButton(_("Rolar"), pictures.roll, lambda: controls.send(Roll()), 72)
        two = ui.Row(
            controls.move_stick.sized(stick, stick),
            ui.Spacer(),
            jump(),
            controls.aim_stick.sized(stick, stick),
            gap=14,
            align=ui.END,
        )
        one = ui.Row(roll, ui.Spacer(), jump())
        return ui.Box(
            two.when(lambda: self.session.device == "touch" and not controls.one_finger),
            one.when(lambda: controls.one_finger),
        ).sized(size.width)
