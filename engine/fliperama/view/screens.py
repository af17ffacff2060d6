"""The start menu and the result of a maker's game."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from fliperama.app.app import App
from fliperama.app.menus import settings_button, sound_button
from fliperama.app.results import OUTCOMES
from fliperama.sim.rules import Outcome
from fliperama.system import ANDROID
from fliperama.ui import icons
from fliperama.ui.controls import Button, GlassButton, Segment
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.key_names import action_name, with_keys
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import STRETCH, Column, Row, Wrap
from fliperama.ui.panels import Chip, Tile, dialog
from fliperama.ui.text import BUTTON, NUMBER, PARAGRAPH, SMALL, TITLE
from fliperama.ui.theme import Role
from fliperama.ui.widget import Widget
from fliperama.view.actions import caption
from fliperama.view.best import Progress
from fliperama.view.hud import text_of
from fliperama.view.spec import Spec


def start_menu(
    size: Size,
    app: App,
    spec: Spec,
    progress: Progress,
    used: Collection[str],
    play: Callable[[int], None],
) -> Widget:
    level = next_level(spec, progress)
    rows: list[Widget] = [
        Label(spec.identity.name, TITLE.at(34 if size.low else 46), break_words=False)
    ]
    if spec.menu:
        rows.append(Label(_(spec.menu), PARAGRAPH, "muted"))
    if spec.best and (best := spec.best._stored(progress, level)) is not None:
        rows.append(_best_chip(_("Recorde: {figure}").format(figure=text_of(best))))
    if level > 1:
        reached = range(1, level + 1)
        buttons = (Segment(str(n), partial(level.__eq__, n), partial(play, n), 17) for n in reached)
        rows.append(Wrap(*buttons, gap=6))
    rows.append(_hints(app, spec, used))
    text = _("Jogar a fase {level}").format(level=level) if level > 1 else _("Jogar")
    leave = [] if ANDROID else [GlassButton(_("Sair"), app.leave, icons.power)]
    footer = Wrap(
        Button(text, partial(play, level), icons.play, primary=True).sized(230),
        Row(settings_button(app), sound_button(app), *leave, gap=8),
        gap=12,
    )
    return dialog(*rows, footer=footer, width=480, gap=10 if size.low else 16)


def next_level(spec: Spec, progress: Progress) -> int:
    return min(progress.levels_won + 1, len(spec.blueprint.levels))


def result_rows(
    outcome: Outcome, figures: Mapping[str, object], best: float | None, *, beaten: bool
) -> list[Widget]:
    def tile(name: str) -> Widget:
        title = _(name.replace("_", " ").capitalize())
        lines = Label(text_of(figures[name]), NUMBER.at(34)), Label(title, SMALL, "muted")
        return Tile(Column(*lines, align=STRETCH), padding=(22, 10))

    color: Role = "highlight" if outcome == "won" else "text"
    rows: list[Widget] = [Label(_(OUTCOMES[outcome]), TITLE.at(40), color)]
    if figures:
        rows.append(Wrap(*map(tile, figures), gap=8))
    if beaten:
        rows.append(_best_chip(_("Novo recorde!")))
    elif best is not None:
        rows.append(_best_chip(_("Recorde: {figure}").format(figure=text_of(best))))
    return rows


def _best_chip(text: str) -> Widget:
    return Row(Chip(Icon(icons.trophy, 20), Label(text, BUTTON, "highlight")))


def _hints(app: App, spec: Spec, used: Collection[str]) -> Widget:
    keys = app.input

    def chip(control: Callable[[], str], text: str) -> Widget:
        return Chip(Label(control, BUTTON.at(15), "accent", wrap=False), Label(text, SMALL))

    chips = [chip(partial(with_keys, keys, "{move}"), _("Mover"))] * ("move" in used)
    for name in used:
        if name in spec.actions and name != "click":
            chips.append(chip(partial(action_name, keys, spec.actions[name]), _(caption(name))))
    return Wrap(*chips, gap=6).when(lambda: keys.device != "touch")
