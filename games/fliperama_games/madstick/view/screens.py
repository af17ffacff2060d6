"""The menus: the front page, the levels and the result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from fliperama.app.app import App
from fliperama.app.results import Choice, result_card
from fliperama.mesh.color import WHITE, faded, rgb
from fliperama.ui import icons
from fliperama.ui.controls import Button, Control, Toggle
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _, number
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import START, STRETCH, Column, Row, Wrap
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Chip
from fliperama.ui.raised_text import RaisedText
from fliperama.ui.screen import Screen
from fliperama.ui.text import BUTTON, EYEBROW, NUMBER, SMALL, TITLE
from fliperama.ui.theme import Role
from fliperama.ui.widget import Widget
from fliperama_games.madstick.progress import PROGRESS, Progress, Result
from fliperama_games.madstick.rules.levels import LEVELS
from fliperama_games.madstick.view.page import page
from fliperama_games.madstick.view.style import DANGER, DISTRICTS, GOLD, INK, LEVEL_NAMES
from fliperama_games.madstick.view.wardrobe import FEATS
from fliperama_models.madstick import pictures

_NAME = ("MAD ", DANGER, rgb(0x8E1420)), ("STICK", WHITE, rgb(0xE0701A))


def _options(app: App, one_finger: Callable[[], bool]) -> list[Widget]:
    def change(**changes: bool) -> None:
        app.profile.update(PROGRESS, lambda kept: replace(kept, **changes))  # type: ignore[arg-type]

    return [
        Toggle(_("Sangue"), lambda: app.profile.read(PROGRESS).blood, lambda on: change(blood=on)),
        Toggle(_("Jogar com um dedo"), one_finger, lambda on: change(one_finger=on)),
    ]


def front_screen(
    app: App,
    one_finger: Callable[[], bool],
    *,
    on_level: Callable[[int], None],
    on_endless: Callable[[], None],
    on_levels: Callable[[], None],
    on_wardrobe: Callable[[], None],
) -> Screen:
    def build(size: Size) -> Widget:
        progress, low = app.profile.read(PROGRESS), size.low
        name = Column(
            RaisedText("MAD STICK", 30 if low else 50, INK, *_NAME),
            *[Label(_("CAOS DE RAGDOLL"), EYEBROW.at(15), "accent")] * (not low),
        )
        play = Button(
            _("Jogar fase {level}").format(level=progress.next_level),
            partial(on_level, progress.next_level),
            icons.play,
            primary=True,
        )
        ways = Row(
            Button(_("Fases"), on_levels).growing(),
            Button(_("Infinito"), on_endless, pictures.skull).growing(),
            gap=8,
        )
        best = _("Infinito: onda {wave} · {score} pontos").format(
            wave=progress.best_wave, score=number(progress.endless_score)
        )
        record = Row(Icon(icons.trophy, 18), Label(best, SMALL, "muted"), gap=6).when(
            lambda: progress.best_wave > 0
        )
        wardrobe = Button(_("Guarda-roupa"), on_wardrobe, pictures.hanger)
        switches = Column(*_options(app, one_finger), align=STRETCH)
        turn = Label(_("Deite a tela para ver a luta de perto"), SMALL, "highlight")
        notes = [record] * (not low) + [turn] * (size.height > size.width)
        return page(app, size, app.leave, name, play, ways, wardrobe, *notes, switches)

    return Screen("start", build, on_back=app.leave)


class _LevelTile(Control):
    radius = 14.0

    def __init__(self, level: int, progress: Progress, play: Callable[[int], None]) -> None:
        best, is_open = progress.best_score(level), progress.is_open(level)
        self.preferred = level == progress.next_level
        ink: Role = "on_primary" if self.preferred else "text" if is_open else "muted"
        below = (
            Label(number(best), SMALL.at(12), ink, wrap=False)
            if best
            else Icon(icons.play if is_open else pictures.padlock, 13, ink)
        )
        head = Row(
            Label(str(level), NUMBER.at(21), ink),
            *[Icon(pictures.skull, 15, ink)] * (level % 4 == 0),
            gap=3,
        )
        name = (_("Fase {level}") if is_open else _("Fase {level}, trancada")).format(level=level)
        super().__init__(
            Column(head, below), partial(play, level) if is_open else lambda: None, (2, 4), name
        )
        self.sized(56).growing()

    def paint_surface(self, painter: Painter) -> None:
        theme = painter.theme
        top, bottom = theme.primary if self.preferred else (theme.chip, theme.chip)
        painter.box(self.rect, top, bottom, radius=self.radius, border=theme.border)
        super().paint_surface(painter)


def levels_screen(app: App, on_level: Callable[[int], None], on_back: Callable[[], None]) -> Screen:
    def build(size: Size) -> Widget:
        progress, rows = app.profile.read(PROGRESS), []
        for district, name in DISTRICTS.items():
            tiles = [
                _LevelTile(level.number, progress, on_level)
                for level in LEVELS
                if level.district == district
            ]
            rows.append(
                Column(
                    Label(_(name).upper(), EYEBROW, "accent", align=START),
                    Row(*tiles, gap=8),
                    gap=4,
                    align=STRETCH,
                )
            )
        return page(app, size, on_back, Label(_("Fases"), TITLE.at(30)), *rows)

    return Screen("levels", build, on_back=on_back)


def result_page(
    result: Result, news: Sequence[str], choices: Sequence[Choice], size: Size
) -> Widget:
    low = size.low
    where = (
        f"{result.level} · {_(LEVEL_NAMES[result.level - 1])}"
        if result.level
        else _("Onda {number}").format(number=result.wave)
    )
    counts = {
        "kills": result.kills,
        "headshots": result.headshots,
        "stunts": result.stunts,
        "best_combo": result.best_combo,
    }
    figures = [
        Chip(Label(_(FEATS[feat]), SMALL.at(14), "muted"), Label(str(count), BUTTON.at(15)))
        for feat, count in counts.items()
    ]
    gains = [
        Chip(
            Icon(icons.trophy, 17),
            Label(line, BUTTON.at(14), "highlight"),
            fill=faded(GOLD, 0.14),
        )
        for line in news
    ]
    heading = Column(
        Label(where.upper(), EYEBROW, "accent"),
        Label(
            _("Vitória!") if result.won else _("Você caiu"),
            TITLE.at(28 if low else 42),
            "highlight" if result.won else DANGER,
        ),
        Counter(lambda: result.score, NUMBER.at(30 if low else 50), start=0, rate=8),
    )
    rows = heading, Wrap(*figures, *gains, gap=6)
    return result_card(size, *rows, choices=choices, width=560, gap=8 if low else 18)
