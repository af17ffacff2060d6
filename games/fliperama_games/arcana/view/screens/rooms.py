"""The screens for joining a room: the list, the code, the wait, and errors."""

from collections.abc import Callable
from functools import partial

from fliperama import ui
from fliperama.app import App
from fliperama.net import Destination, Directory, Listing, Problem, parse_code
from fliperama.ui import _, icons
from fliperama_games.arcana.view.names import MODE_NAMES, player_name
from fliperama_games.arcana.view.problems import NO_INTERNET, explain, privacy_note
from fliperama_games.arcana.view.screens.copying import copy_command_button
from fliperama_games.arcana.view.screens.form import Form
from fliperama_games.arcana.view.screens.parts import (
    NOTE,
    Act,
    KeyedBox,
    Option,
    Status,
    described,
    heading,
    page,
)
from fliperama_games.arcana.view.screens.seats import Waiting
from fliperama_games.arcana.view.style import GOLD
from fliperama_models.arcana.icons import ICONS

_MOST_TYPED = 80


def _prompt(
    app: App,
    placeholder: Callable[[], str],
    complaint: Callable[[], str],
    use: Callable[[str], object],
) -> Callable[[], ui.Widget]:
    """A text field and its button, kept across rebuilds. `use` raises ValueError to refuse."""
    status = Status(app)

    def send(text: str) -> None:
        try:
            use(text)
        except ValueError:
            status.refuse(complaint())
            line.begin()

    def build() -> ui.Widget:
        go = ui.Button(_("Entrar"), lambda: line.enter(line.text), icons.play)
        return ui.Column(ui.Row(line.growing(), go, gap=8), status.label(), gap=4, align=ui.STRETCH)

    line = Form().line(placeholder, _MOST_TYPED, send)
    return build


def rooms_screen(
    app: App, directory: Directory, on_join: Callable[[Destination], object], on_back: Act
) -> ui.Screen:
    question = _prompt(
        app,
        lambda: _("Código ou endereço"),
        lambda: _("Digite um código, como 7K2MQ-9XD4B, ou um endereço, como 192.168.0.12:47470."),
        lambda text: on_join(Destination.parse(text)),
    )

    def room(listing: Listing) -> ui.Widget:
        mode = _(MODE_NAMES[listing.mode]) if listing.mode in MODE_NAMES else "?"
        state = _("Em partida") if listing.playing else _("Esperando")
        name = _("Sala de {name}").format(name=player_name(0, listing.name))
        words = described(ui.Icon(ICONS["friends"], 36), name, f"{mode} · {state}")
        count = ui.Label(
            f"{listing.players}/{listing.seats}", ui.NUMBER.at(20), "highlight", wrap=False
        )
        content = ui.Row(words.growing(), count, gap=8)
        return Option(content, partial(on_join, Destination(listing.code)), padding=(12, 8))

    def rooms() -> ui.Widget:
        if listed := directory.rooms:
            return ui.Grid(*map(room, listed), least=300)
        words = ui.Label(_("Procurando salas abertas…"), ui.SMALL, "muted")
        return ui.Tile(ui.Column(Waiting(), words, gap=6), padding=18)

    def trouble() -> str:
        problem = directory.internet.problem
        return " ".join(explain(problem)) if problem else ""

    def build(size: ui.Size) -> ui.Widget:
        return page(
            app,
            size,
            _("Entrar em uma sala"),
            heading(_("Salas abertas")),
            KeyedBox(lambda: directory.rooms, rooms),
            ui.Label(trouble, NOTE, "highlight", align=ui.START).when(lambda: bool(trouble())),
            copy_command_button(app, lambda: directory.internet.problem),
            ui.Label(privacy_note(), NOTE, "muted", align=ui.START),
            header=question(),
            on_back=on_back,
            width=760,
        )

    return ui.Screen("rooms", build, on_back=on_back, dim=0.6)


def calling_screen(target: Destination, on_cancel: Act, *, returning: bool) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        return ui.dialog(
            ui.Label(
                _("Voltando à sala…") if returning else _("Procurando a sala…"), ui.TITLE.at(26)
            ),
            ui.Label(str(target), ui.NUMBER, GOLD, wrap=False),
            Waiting(),
            footer=ui.Button(_("Cancelar"), on_cancel, icons.close),
        )

    return ui.Screen("connecting", build, on_back=on_cancel, dim=0.6)


def problem_screen(
    app: App,
    problem: Problem,
    on_back: Act,
    *,
    on_retry: Act | None = None,
    on_code: Callable[[str], object] | None = None,
) -> ui.Screen:
    question = on_code and _prompt(
        app,
        lambda: _("Código da sala"),
        lambda: _("Um código tem dez letras e números, como 7K2MQ-9XD4B."),
        lambda text: on_code(parse_code(text)),
    )

    def build(size: ui.Size) -> ui.Widget:
        headline, detail = explain(problem)
        if problem in NO_INTERNET:
            detail = _("Nenhuma sala da rede local tem esse código.") + " " + detail
        return ui.dialog(
            *([] if size.low else [ui.Icon(ICONS["ping.danger"], 56)]),
            ui.Label(headline.removesuffix("."), ui.TITLE.at(26)),
            ui.Label(detail, ui.PARAGRAPH, "muted"),
            copy_command_button(app, lambda: problem),
            *([question()] if question else []),
            *([ui.Button(_("Tentar de novo"), on_retry, icons.restart)] if on_retry else []),
            footer=ui.Button(_("Voltar"), on_back, icons.back),
            gap=10,
        )

    return ui.Screen("problem", build, on_back=on_back, dim=0.6, grace=0.4)
