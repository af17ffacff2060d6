"""The wardrobe screen: the unlocked gear, and how to unlock the rest."""

from collections.abc import Callable
from functools import partial

from fliperama import ui
from fliperama.app import App
from fliperama.mesh import CLEAR, WHITE, faded, mix, rgb
from fliperama.ui import N_, _, icons
from fliperama_games.madstick.progress import PROGRESS, WARDROBE, Item, Progress
from fliperama_games.madstick.view.page import page
from fliperama_games.madstick.view.style import GOLD, color_of
from fliperama_models.madstick import headgear_icons, pictures

_SILHOUETTE = rgb(0xB4BACB)
_PLACES = {
    "bandana": N_("Bandana"),
    "vest": N_("Colete"),
    "colour": N_("Cor"),
    "hat": N_("Chapéu"),
    "mask": N_("Máscara"),
}
_NAMES = {
    "red": N_("vermelho"), "none": N_("nenhum"), "white": N_("branco"), "cyan": N_("ciano"),
    "pink": N_("rosa"), "gold": N_("dourado"), "orange": N_("laranja"), "blue": N_("azul"),
    "black": N_("preto"), "navy": N_("marinho"), "wine": N_("vinho"), "purple": N_("roxo"),
    "top_hat": N_("cartola"), "lampiao": N_("cangaceiro"), "viking": N_("viking"),
    "crown": N_("coroa"), "beard": N_("barba"), "fox": N_("raposa"), "beak": N_("bico"),
}  # fmt: skip
FEATS = {
    "levels_won": N_("Fases vencidas"),
    "kills": N_("Abates"),
    "headshots": N_("Tiros na cabeça"),
    "stunts": N_("Mortais"),
    "prop_kills": N_("Abates com caixas e barris"),
    "best_combo": N_("Maior combo"),
    "best_wave": N_("Onda no modo infinito"),
    "stars": N_("Desafios cumpridos"),
    "top_grades": N_("Fases com nota S"),
}


def item_name(item: Item) -> str:
    return f"{_(_PLACES[item.place])}: {_(_NAMES[item.name])}"


class _Swatch(ui.Control):
    swell = 0.1

    def __init__(
        self, item: Item, progress: Callable[[], Progress], choose: Callable[[Item], None]
    ) -> None:
        self._item, self._progress = item, progress
        self._earned = item in progress().earned
        self._shape = headgear_icons.ICONS.get(item.name)
        super().__init__(self._mark(), partial(choose, item), name=item_name(item))

    def _mark(self) -> ui.Widget:
        color = color_of(self._item)
        if color is None:
            return ui.Icon(icons.close, 15)
        if self._shape is None:
            return ui.Widget() if self._earned else ui.Icon(pictures.padlock, 15)
        if self._earned:  # lightened, or a dark hat would be lost on the panel
            return ui.Icon(self._shape, 32, mix(color, WHITE, 0.4))
        lock = ui.Box(ui.Icon(pictures.padlock, 12), padding=2, align=(ui.END, ui.END))
        return ui.Box(ui.Icon(self._shape, 32, _SILHOUETTE), lock).sized(
            ui.TOUCH_SIZE, ui.TOUCH_SIZE
        )

    def paint_surface(self, painter: ui.Painter) -> None:
        color, disc = color_of(self._item) or CLEAR, ui.Rect.around(*self.rect.centre, 36, 36)
        if self._shape:
            painter.box(disc.inset(-4), painter.theme.chip, radius=ui.PILL)
        else:
            fill = faded(color, 1 if self._earned else 0.3)
            painter.box(disc, fill, radius=ui.PILL, border=faded(WHITE, 0.4))
        if self._progress().worn(self._item.place) == self._item:
            painter.box(disc.inset(-5), radius=ui.PILL, border=GOLD, border_width=3)


def wardrobe_screen(app: App, on_back: Callable[[], None]) -> ui.Screen:
    chosen: list[Item] = []

    def progress() -> Progress:
        return app.profile.read(PROGRESS)

    def choose(item: Item) -> None:
        chosen[:] = [item]
        if item in progress().earned:
            app.profile.update(PROGRESS, lambda kept: kept.wearing(item))

    def caption() -> str:
        if not chosen:
            return ""
        item = chosen[0]
        if item in progress().earned:
            return item_name(item)
        done, needed = ui.number(progress().count(item.feat)), ui.number(item.needed)
        return f"{_(FEATS[item.feat])}: {done}/{needed}"

    def note(place: str) -> ui.Widget:
        """Under the row that was touched, since the page may have scrolled."""
        words = ui.Label(caption, ui.SMALL, "highlight", align=ui.START)
        return words.when(lambda: bool(chosen) and chosen[0].place == place)

    def build(size: ui.Size) -> ui.Widget:
        rows = [
            ui.Column(
                ui.Label(_(name).upper(), ui.EYEBROW, "accent", align=ui.START),
                ui.Wrap(
                    *(_Swatch(item, progress, choose) for item in WARDROBE if item.place == place),
                    gap=1,
                    justify=ui.START,
                ),
                note(place),
                align=ui.STRETCH,
            )
            for place, name in _PLACES.items()
        ]
        heading = ui.Label(_("Guarda-roupa"), ui.TITLE.at(22 if size.low else 30))
        hint = ui.Label(_("Escolha uma peça trancada para ver como ganhá-la"), ui.SMALL, "muted")
        return page(app, size, on_back, heading, hint, *rows)

    return ui.Screen("wardrobe", build, on_back=on_back)
