"""Shows the stored result of a replay that the current rules cannot play."""

from fliperama.app.app import SceneFactory
from fliperama.app.message import MessageScene
from fliperama.app.results import summary_rows
from fliperama.runs.replay_file import OtherRulesError
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.text import EYEBROW, PARAGRAPH, SMALL
from fliperama.ui.widget import Widget


def stored_result(title: str, replay: OtherRulesError) -> SceneFactory:
    def rows() -> list[Widget]:
        why = _(
            "Este replay foi gravado com outras regras, que dariam outra partida: não é possível "
            "simulá-lo de novo. Este é o resultado guardado."
        )
        if replay.needs_its_build:
            player = _("O Fliperama {release} pode reproduzi-lo, no sistema em que foi gravado.")
        else:
            player = _("O Fliperama {release} pode reproduzi-lo.")
        return [
            Label(title.upper(), EYEBROW, "accent"),
            *summary_rows(replay.result),
            Label(f"{why} {player.format(release=replay.release)}", PARAGRAPH.at(17)),
            Label(replay.reason, SMALL, "muted"),
        ]

    return lambda app: MessageScene(app, "stored_result", rows)
