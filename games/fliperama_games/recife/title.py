"""What Caça ao Recife offers the engine."""

from fliperama import ui
from fliperama.app import Flag, Title, lazy
from fliperama.store import Profile
from fliperama.ui import N_, _
from fliperama_games.recife.colliders import colliders
from fliperama_games.recife.contract import RULES
from fliperama_games.recife.keys import CONTROLS
from fliperama_games.recife.record import RECORD
from fliperama_games.recife.rules.balance import DEFAULT_OCEAN
from fliperama_games.recife.rules.commands import Setup


def _record(profile: Profile) -> str | None:
    best = profile.read(RECORD).best_score
    return _("Recorde: {score}").format(score=ui.number(best)) if best else None


TITLE = Title(
    name="Caça ao Recife",
    tagline=N_("Sessenta segundos, um mar cheio de peixes e a sua pontaria."),
    package="fliperama_games.recife",
    rules=RULES,
    controls=CONTROLS,
    sim_setups=lambda seed, flags: [Setup(seed, *flags["ocean"])],
    sim_flags=(Flag.size(("ocean",), "the sea's size in dp", DEFAULT_OCEAN),),
    open=lazy("fliperama_games.recife.view.scene:RecifeScene"),
    poster=lazy("fliperama_games.recife.view.poster:poster"),
    models=lazy("fliperama_models.recife:MODELS"),
    sounds=lazy("fliperama_games.recife.sounds:SOUNDS"),
    record=_record,
    colliders=colliders,
)
