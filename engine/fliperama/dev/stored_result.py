"""What there is to show of a replay that these rules cannot play."""

from fliperama.app.app import SceneFactory
from fliperama.app.message import MessageScene
from fliperama.runs.replay_file import OtherRulesError
from fliperama.sim.clock import TICK_RATE
from fliperama.ui.i18n import N_, _, format_time
from fliperama.ui.labels import Label
from fliperama.ui.layout import Column, Wrap
from fliperama.ui.panels import Tile
from fliperama.ui.text import BUTTON, EYEBROW, PARAGRAPH, SMALL, TITLE
from fliperama.ui.widget import Widget

_OUTCOMES = {
    "won": N_("Vitória"),
    "lost": N_("Derrota"),
    "over": N_("Fim de jogo"),
    "running": N_("Partida interrompida"),
}


def stored_result(title: str, replay: OtherRulesError) -> SceneFactory:
    def figure(name: str, value: object) -> Widget:
        text = " · ".join(map(str, value)) if isinstance(value, list) else str(value)
        lines = Label(text or "–", BUTTON), Label(name, SMALL.at(13), "muted")
        return Tile(Column(*lines), padding=(14, 8))

    def rows() -> list[Widget]:
        result = replay.result
        why = _(
            "Este replay foi gravado com outras regras, que dariam outra partida: não é possível "
            "simulá-lo de novo. Este é o resultado guardado."
        )
        return [
            Label(title.upper(), EYEBROW, "accent"),
            Label(
                f"{_(_OUTCOMES[result.outcome])} · {format_time(result.ticks / TICK_RATE)}", TITLE
            ),
            Wrap(*(figure(*entry) for entry in result.summary.items()), gap=8),
            Label(why, PARAGRAPH.at(17)),
            Label(replay.reason, SMALL, "muted"),
        ]

    return lambda app: MessageScene(app, "stored_result", rows)
