"""The Códex: all that the player has met, and hints at the rest."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App
from fliperama.render import Sheet
from fliperama.ui import N_, _
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.content import (
    COMBOS,
    CREATURES,
    DISCOVERIES,
    ENCOUNTERS,
    FILLERS,
    GUARDIANS,
    POWERS,
)
from fliperama_games.arcana.view import explanations, names
from fliperama_games.arcana.view.screens.bestiary import UNKNOWN, bestiary
from fliperama_games.arcana.view.screens.parts import NOTE, Figure, described, heading, page
from fliperama_games.arcana.view.style import CATEGORY_COLORS
from fliperama_models.arcana.icons import ICONS

_TABS = {
    "powers": (N_("Poderes"), [key for key in POWERS if key not in FILLERS]),
    "combos": (N_("Combos"), list(COMBOS)),
    "creatures": (N_("Criaturas"), list(CREATURES)),
    "guardians": (N_("Guardiões"), list(GUARDIANS)),
    "encounters": (N_("Encontros"), list(ENCOUNTERS)),
    "bestiary": (N_("Bestiário"), []),
}


def codex_screen(app: App, sheet: Sheet, on_back: Callable[[], object]) -> ui.Screen:
    tab = "powers"

    def build(size: ui.Size) -> ui.Widget:
        known = app.profile.read(PROGRESS).discovered
        content = ui.Column(align=ui.STRETCH, justify=ui.START)

        def turn_to(key: str) -> None:
            nonlocal tab
            tab = key
            entries = (
                ui.Tile(_entry(sheet, each, each in known), padding=(10, 8))
                for each in _TABS[key][1]
            )
            content.set_children(
                [bestiary(app, sheet) if key == "bestiary" else ui.Grid(*entries, least=290)]
            )

        turn_to(tab)
        tabs = ui.Segment.group(
            {key: _(name) for key, (name, _keys) in _TABS.items()}, lambda: tab, turn_to
        )
        tabs[0].preferred = True
        count = _("{known} de {all} descobertas").format(known=len(known), all=len(DISCOVERIES))
        return page(
            app,
            size,
            _("Códex"),
            content,
            header=ui.Grid(*tabs, least=92, gap=5),
            footer=ui.Label(count, NOTE, "muted"),
            on_back=on_back,
            width=1140,
            tall=True,
        )

    return ui.Screen("codex", build, on_back=on_back, dim=0.6)


def _entry(sheet: Sheet, key: str, known: bool) -> ui.Widget:
    if key in names.ENEMY_NAMES:
        figure = Figure(sheet, key, known=known).sized(64, 64)
        if known:
            return described(figure, _(names.ENEMY_NAMES[key]), explanations.enemy(key))
        return described(figure, UNKNOWN, explanations.hint(key))
    if not known:
        return described(ui.Icon(ICONS["unknown"], 46), UNKNOWN, explanations.hint(key))
    if key in POWERS:
        category, needs = POWERS[key].category, names.requirement(key)
        kind = heading(_(names.CATEGORY_NAMES[category]), CATEGORY_COLORS[category])
        more = [ui.Label(needs, NOTE, "highlight", align=ui.START)] if needs else []
        icon = ui.Icon(names.power_icon(key), 46)
        return described(icon, _(names.POWER_NAMES[key]), explanations.power(key), *more, kind)
    if key in COMBOS:
        icon = ui.Icon(ICONS[f"combo.{key}"], 46)
        return described(
            icon, _(names.COMBO_NAMES[key]), explanations.combo(key), heading(_("Combo"))
        )
    icon = ui.Icon(ICONS[f"encounter.{key}"], 46)
    return described(icon, _(names.ENCOUNTER_NAMES[key]), explanations.encounter(key))
