"""The card that follows a match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fliperama.runs.replay import Result
from fliperama.sim.clock import TICK_RATE
from fliperama.sim.rules import figures
from fliperama.ui.controls import Button
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import N_, _, format_time
from fliperama.ui.labels import Label
from fliperama.ui.layout import STRETCH, Column, Wrap, centred
from fliperama.ui.painter import IconArt
from fliperama.ui.panels import Panel, Tile
from fliperama.ui.scroll import Scroll
from fliperama.ui.text import BUTTON, SMALL, TITLE
from fliperama.ui.widget import Widget

OUTCOMES = {
    "won": N_("Vitória"),
    "lost": N_("Derrota"),
    "over": N_("Fim de jogo"),
    "running": N_("Partida interrompida"),
}


class Choice(NamedTuple):
    """A button of a result card. It is hidden whenever `available()` is false."""

    text: str
    on_press: Callable[[], object]
    icon: IconArt | None = None
    available: Callable[[], bool] = lambda: True


def result_card(
    size: Size, *rows: Widget, choices: Sequence[Choice], width: float = 560, gap: float = 8
) -> Widget:
    """A card whose rows scroll above choices that stay in sight. The first is the main one."""
    tight = size.low or size.width < 600
    buttons = [
        Button(each.text, each.on_press, each.icon, primary=each is choices[0]).when(each.available)
        for each in choices
    ]
    main, *others = buttons
    if tight:
        main.sized(height=50)
    across, down = (12, 10 if size.low else 14) if tight else (24, 18)
    footer: Widget = Wrap(*buttons, gap=12, padding=(across, down))
    if size.width < 560:
        footer = Column(main, Wrap(*others, gap=6), gap=12, padding=(16, down), align=STRETCH)
    content = Column(*rows, gap=gap, padding=(across, down), align=STRETCH)
    card = Panel(Column(Scroll(content).growing(), footer, align=STRETCH), padding=(0, 2))
    return centred(card.sized(width), padding=8)


def with_unpaid_note(build: Callable[[Size], Widget], size: Size, *, partly_paid: bool) -> Widget:
    """A result, under a line that says that its match does not count."""
    text = (
        _("Esta partida deixou de contar: só o que veio antes foi salvo.")
        if partly_paid
        else _("Partida avulsa: nada é pago nem salvo.")
    )
    note = Panel(Label(text, SMALL, "highlight"), padding=(16, 6), radius=16)
    top = Column(note, padding=(8, 4 if size.low else 10))
    return Column(top, build(size).growing(), gap=-6, align=STRETCH)


def summary_rows(result: Result) -> list[Widget]:
    """How any match ended, how long it took, and its summary's figures."""

    def figure(name: str, value: object) -> Widget:
        text = " · ".join(map(str, value)) if isinstance(value, list) else str(value)
        lines = Label(text or "–", BUTTON), Label(name, SMALL.at(13), "muted")
        return Tile(Column(*lines), padding=(14, 8))

    heading = f"{_(OUTCOMES[result.outcome])} · {format_time(result.ticks / TICK_RATE)}"
    return [
        Label(heading, TITLE),
        Wrap(*(figure(*each) for each in figures(result.summary).items()), gap=8),
    ]
