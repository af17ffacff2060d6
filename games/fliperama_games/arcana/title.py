"""What Arcana Survivors offers the engine."""

from fliperama.app import Title, Tool, lazy
from fliperama.store import Profile
from fliperama.ui import N_, _
from fliperama_games.arcana.colliders import colliders
from fliperama_games.arcana.contract import RULES, sim_setups
from fliperama_games.arcana.flags import NETBENCH_FLAGS, PLAY_FLAGS, SIM_FLAGS
from fliperama_games.arcana.keys import CONTROLS
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.setups import benchmark_setup


def _record(profile: Profile) -> str | None:
    progress = profile.read(PROGRESS)
    if not progress.records:
        return None
    realm = max(score.realm for score in progress.records.values())
    return _("Reino {realm} · Vitórias: {wins}").format(realm=realm, wins=progress.wins)


_NETBENCH = Tool(
    "netbench",
    "measure Arcana's online play",
    lazy("fliperama_games.arcana.online.bench:run"),
    NETBENCH_FLAGS,
    description="Four Arcana bots amid 180 enemies, over a simulated network.",
)

TITLE = Title(
    name="Arcana Survivors",
    tagline=N_("Seis reinos, uma horda sem fim e a sua magia."),
    package="fliperama_games.arcana",
    rules=RULES,
    controls=CONTROLS,
    play_flags=PLAY_FLAGS,
    sim_flags=SIM_FLAGS,
    sim_setups=sim_setups,
    tools=(_NETBENCH,),
    horde=lambda count: benchmark_setup(count=count),
    open=lazy("fliperama_games.arcana.view.scene:ArcanaScene"),
    heaviest_scene=lazy("fliperama_games.arcana.view.scene:heaviest_scene"),
    poster=lazy("fliperama_games.arcana.view.poster:poster"),
    models=lazy("fliperama_models.arcana:MODELS"),
    sounds=lazy("fliperama_games.arcana.sounds:ALL"),
    record=_record,
    colliders=colliders,
)
