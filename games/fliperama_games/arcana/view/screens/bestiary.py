"""The Bestiário: every figure of the game, as a silhouette until it is met."""

from functools import partial

from fliperama import ui
from fliperama.app import App
from fliperama.render import Sheet
from fliperama.ui import N_, _, icons
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.content import HEROES
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.art import ATTACK, HURT, IDLE, INTERACT, MOVE
from fliperama_games.arcana.view.names import ATTACK_NAMES, ENEMY_NAMES, HERO_NAMES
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


def bestiary(app: App, sheet: Sheet) -> ui.Widget:
    progress = app.profile.read(PROGRESS)

    def tile(key: str) -> ui.Widget:
        known = progress.has_hero(key) if key in HEROES else key in progress.discovered
        content = ui.Column(
            Figure(sheet, key, known=known).sized(height=92),
            name_label(_(_NAMES[key]) if known else UNKNOWN),
            gap=4,
            align=ui.STRETCH,
            justify=ui.START,
        )
        return Option(content, partial(_open, app, sheet, key, known), padding=(4, 7))

    return ui.Grid(*map(tile, _NAMES), least=100)


def _open(app: App, sheet: Sheet, key: str, known: bool) -> None:
    clip, mirrored = IDLE, False

    def play(chosen: int) -> None:
        nonlocal clip
        clip = chosen

    def mirror() -> None:
        nonlocal mirrored
        mirrored = not mirrored

    def build(size: ui.Size) -> ui.Widget:
        low = size.low
        figure = Figure(
            sheet, key, clip=lambda: clip, mirrored=lambda: mirrored, known=known, whole=True
        )
        clips = ui.Segment.group(
            {start: _(name) for start, name in _CLIPS.items()}, lambda: clip, play
        )
        about = ui.Column(
            ui.Label(_(_NAMES[key]) if known else UNKNOWN, ui.TITLE.at(26)),
            ui.Label(_about(key) if known else explanations.hint(key), NOTE, "muted"),
            ui.Grid(
                *clips,
                ui.Segment(_("Espelhar"), lambda: mirrored, mirror),
                least=110 if size.width > 440 and not low else 96,
                gap=5,
            ),
            gap=8,
            align=ui.STRETCH,
        )
        stage = ui.Tile(figure.sized(210, 190 if size.height < 700 else 250), padding=8)
        back = ui.Button(_("Voltar"), app.ui.pop, icons.back)
        if low:
            return ui.dialog(
                ui.Row(stage, about.growing(), gap=12), footer=back, width=620, padding=12
            )
        return ui.dialog(stage, about, footer=back, width=460, padding=14)

    app.ui.push(ui.Screen("figure", build, on_back=app.ui.pop, dim=0.8))


def _about(key: str) -> str:
    if key not in HEROES:
        return explanations.enemy(key)
    return f"{_(ATTACK_NAMES[key])}: {explanations.attack(key)}\n{explanations.hero_figures(key)}"
