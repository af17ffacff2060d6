"""The menus: the front page, the levels and the result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from fliperama import ui
from fliperama.app import App, Choice, result_card
from fliperama.mesh import WHITE, faded, rgb
from fliperama.ui import _, icons
from fliperama_games.madstick.progress import PROGRESS, Progress, Result
from fliperama_games.madstick.rules.grades import challenges_of
from fliperama_games.madstick.rules.levels import LEVELS
from fliperama_games.madstick.view.challenges import star
from fliperama_games.madstick.view.page import page
from fliperama_games.madstick.view.style import DANGER, DISTRICTS, GOLD, INK, LEVEL_NAMES
from fliperama_games.madstick.view.wardrobe import FEATS
from fliperama_models.madstick import pictures

_NAME = ("MAD ", DANGER, rgb(0x8E1420)), ("STICK", WHITE, rgb(0xE0701A))


def _options(app: App, one_finger: Callable[[], bool]) -> list[ui.Widget]:
    def change(**changes: bool) -> None:
        app.profile.update(PROGRESS, lambda kept: replace(kept, **changes))  # type: ignore[arg-type]

    return [
        ui.Toggle(
            _("Sangue"), lambda: app.profile.read(PROGRESS).blood, lambda on: change(blood=on)
        ),
        ui.Toggle(_("Jogar com um dedo"), one_finger, lambda on: change(one_finger=on)),
    ]


def front_screen(
    app: App,
    one_finger: Callable[[], bool],
    *,
    on_level: Callable[[int], None],
    on_endless: Callable[[], None],
    on_levels: Callable[[], None],
    on_wardrobe: Callable[[], None],
) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        progress, low = app.profile.read(PROGRESS), size.low
        name = ui.Column(
            ui.RaisedText("MAD STICK", 30 if low else 50, INK, *_NAME),
            *[ui.Label(_("CAOS DE RAGDOLL"), ui.EYEBROW.at(15), "accent")] * (not low),
        )
        play = ui.Button(
            _("Jogar fase {level}").format(level=progress.next_level),
            partial(on_level, progress.next_level),
            icons.play,
            primary=True,
        )
        ways = ui.Row(
            ui.Button(_("Fases"), on_levels).growing(),
            ui.Button(_("Infinito"), on_endless, pictures.skull).growing(),
            gap=8,
        )
        best = _("Infinito: onda {wave} · {score} pontos").format(
            wave=progress.best_wave, score=ui.number(progress.endless_score)
        )
        record = ui.Row(ui.Icon(icons.trophy, 18), ui.Label(best, ui.SMALL, "muted"), gap=6).when(
            lambda: progress.best_wave > 0
        )
        wardrobe = ui.Button(_("Guarda-roupa"), on_wardrobe, pictures.hanger)
        switches = ui.Column(*_options(app, one_finger), align=ui.STRETCH)
        turn = ui.Label(_("Deite a tela para ver a luta de perto"), ui.SMALL, "highlight")
        notes = [record] * (not low) + [turn] * (size.height > size.width)
        return page(app, size, app.leave, name, play, ways, wardrobe, *notes, switches)

    return ui.Screen("start", build, on_back=app.leave)


class _LevelTile(ui.Control):
    radius = 14.0

    def __init__(self, level: int, progress: Progress, play: Callable[[int], None]) -> None:
        best, is_open = progress.best_score(level), progress.is_open(level)
        self.preferred = level == progress.next_level
        ink: ui.Role = "on_primary" if self.preferred else "text" if is_open else "muted"
        below = (
            ui.Label(ui.number(best), ui.SMALL.at(12), ink, wrap=False)
            if best
            else ui.Icon(icons.play if is_open else pictures.padlock, 13, ink)
        )
        grade, met = progress.grades.get(str(level), ""), progress.challenges.get(str(level), ())
        stars = ui.Row(*(star(n in met, 10) for n in range(len(challenges_of(level)))), gap=2)
        head = ui.Row(
            ui.Label(str(level), ui.NUMBER.at(21), ink),
            *[ui.Icon(pictures.skull, 15, ink)] * (level % 4 == 0 and not grade),
            *[ui.Label(grade, ui.BUTTON.at(15), ink if self.preferred else GOLD)] * bool(grade),
            gap=3,
        )
        name = (_("Fase {level}") if is_open else _("Fase {level}, trancada")).format(level=level)
        super().__init__(
            ui.Column(head, below, *[stars] * bool(best)),
            partial(play, level) if is_open else lambda: None,
            (2, 4),
            name,
        )
        self.sized(56).growing()

    def paint_surface(self, painter: ui.Painter) -> None:
        theme = painter.theme
        top, bottom = theme.primary if self.preferred else (theme.chip, theme.chip)
        painter.box(self.rect, top, bottom, radius=self.radius, border=theme.border)
        super().paint_surface(painter)


def levels_screen(
    app: App, on_level: Callable[[int], None], on_back: Callable[[], None]
) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        progress, rows = app.profile.read(PROGRESS), []
        for district, name in DISTRICTS.items():
            tiles = [
                _LevelTile(level.number, progress, on_level)
                for level in LEVELS
                if level.district == district
            ]
            rows.append(
                ui.Column(
                    ui.Label(_(name).upper(), ui.EYEBROW, "accent", align=ui.START),
                    ui.Row(*tiles, gap=8),
                    gap=4,
                    align=ui.STRETCH,
                )
            )
        return page(app, size, on_back, ui.Label(_("Fases"), ui.TITLE.at(30)), *rows)

    return ui.Screen("levels", build, on_back=on_back)


def result_page(
    result: Result,
    challenges: Callable[[], list[ui.Widget]],
    news: Sequence[str],
    choices: Sequence[Choice],
    size: ui.Size,
) -> ui.Widget:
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
        ui.Chip(
            ui.Label(_(FEATS[feat]), ui.SMALL.at(14), "muted"),
            ui.Label(str(count), ui.BUTTON.at(15)),
        )
        for feat, count in counts.items()
    ]
    gains = [
        ui.Chip(
            ui.Icon(icons.trophy, 17),
            ui.Label(line, ui.BUTTON.at(14), "highlight"),
            fill=faded(GOLD, 0.14),
        )
        for line in news
    ]
    verdict = ui.Label(
        _("Vitória!") if result.won else _("Você caiu"),
        ui.TITLE.at(26 if low else 40),
        "highlight" if result.won else DANGER,
    )
    score = ui.Counter(lambda: result.score, ui.NUMBER.at(26 if low else 46), start=0, rate=8)
    grade = ui.Tile(
        ui.Label(result.grade, ui.TITLE.at(34 if low else 64), "highlight"), padding=(18, 2)
    )
    heading = ui.Column(
        ui.Label(where.upper(), ui.EYEBROW, "accent"),
        ui.Row(ui.Column(verdict, score), *[grade] * bool(result.grade), gap=18),
    )
    goals = ui.Column(*challenges(), gap=2 if low else 6, align=ui.STRETCH)
    # What was won has lines of its own, where there is the height for them.
    groups = [gains + figures] if low else [figures, gains]
    chips = ui.Column(*(ui.Wrap(*group, gap=6) for group in groups if group), gap=8)
    rows = heading, goals, chips
    # The camera keeps the hero in the part of the window that this leaves free.
    upright = size.height > size.width
    width = size.width if upright else min(560, size.width * 0.68)
    card = result_card(size, *rows, choices=choices, width=width - 16, gap=6 if low else 16)
    if upright:
        return ui.Column(
            card.sized(height=0).growing(),
            ui.Widget().sized(height=size.height * 0.16),
            align=ui.STRETCH,
        )
    return ui.Row(ui.Spacer(), card.sized(width), align=ui.STRETCH)
