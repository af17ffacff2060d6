"""The Bestiário: every figure of the game, as a silhouette until it is met."""

from functools import partial

from fliperama.app.app import App
from fliperama.render.sheet import Sheet
from fliperama.ui import icons
from fliperama.ui.controls import Button, Segment
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import N_, _
from fliperama.ui.labels import Label
from fliperama.ui.layout import START, STRETCH, Column, Grid, Row
from fliperama.ui.panels import Tile, dialog
from fliperama.ui.screen import Screen
from fliperama.ui.text import TITLE
from fliperama.ui.widget import Widget
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.content import HEROES
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.art import ATTACK, HURT, IDLE, INTERACT, MOVE
from fliperama_games.arcana.view.lore import ATTACK_NAMES, ENEMY_NAMES, HERO_NAMES
from fliperama_games.arcana.view.screens.parts import NOTE, Figure, Option, name_label

UNKNOWN = "???"

_NAMES = HERO_NAMES | ENEMY_NAMES
_CLIPS = {
    IDLE: N_("Repouso"),
    MOVE: N_("Movimento"),
    ATTACK: N_("Ataque"),
    INTERACT: N_("Interação"),
    HURT: N_("Dano"),
}


def bestiary(app: App, sheet: Sheet) -> Widget:
    progress = app.profile.read(PROGRESS)

    def tile(key: str) -> Widget:
        known = progress.has_hero(key) if key in HEROES else key in progress.discovered
        content = Column(
            Figure(sheet, key, known=known).sized(height=92),
            name_label(_(_NAMES[key]) if known else UNKNOWN),
            gap=4,
            align=STRETCH,
            justify=START,
        )
        return Option(content, partial(_open, app, sheet, key, known), padding=(4, 7))

    return Grid(*map(tile, _NAMES), least=100)


def _open(app: App, sheet: Sheet, key: str, known: bool) -> None:
    clip, mirrored = IDLE, False

    def play(chosen: int) -> None:
        nonlocal clip
        clip = chosen

    def mirror() -> None:
        nonlocal mirrored
        mirrored = not mirrored

    def build(size: Size) -> Widget:
        low = size.low
        figure = Figure(
            sheet, key, clip=lambda: clip, mirrored=lambda: mirrored, known=known, whole=True
        )
        clips = Segment.group(
            {start: _(name) for start, name in _CLIPS.items()}, lambda: clip, play
        )
        about = Column(
            Label(_(_NAMES[key]) if known else UNKNOWN, TITLE.at(26)),
            Label(_about(key) if known else explanations.hint(key), NOTE, "muted"),
            Grid(
                *clips,
                Segment(_("Espelhar"), lambda: mirrored, mirror),
                least=110 if size.width > 440 and not low else 96,
                gap=5,
            ),
            Button(_("Voltar"), app.ui.pop, icons.back),
            gap=8,
            align=STRETCH,
        )
        stage = Tile(figure.sized(210, 190 if size.height < 700 else 250), padding=8)
        if low:
            return dialog(Row(stage, about.growing(), gap=12), width=620, padding=12)
        return dialog(stage, about, width=460, padding=14)

    app.ui.push(Screen("figure", build, on_back=app.ui.pop, dim=0.8))


def _about(key: str) -> str:
    if key not in HEROES:
        return explanations.enemy(key)
    return f"{_(ATTACK_NAMES[key])}: {explanations.attack(key)}\n{explanations.hero_figures(key)}"
