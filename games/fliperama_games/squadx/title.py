"""What Squad-X offers the engine."""

from collections.abc import Mapping
from typing import Any

from fliperama.app import Flag, Title, Tool, lazy
from fliperama.sim import MAX_SEED
from fliperama.store import Profile
from fliperama.ui import N_, _
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.colliders import colliders
from fliperama_games.squadx.contract import RULES
from fliperama_games.squadx.keys import CONTROLS
from fliperama_games.squadx.rules.balance import LEVELS
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.content import BOSS_NAMES
from fliperama_games.squadx.setups import typical_setup


def _sim_setups(seed: int, flags: Mapping[str, Any]) -> list[Setup]:
    setup = typical_setup if flags["shop"] == "typical" else Setup
    return [setup(seed, level) for level in flags["fase"]]


def _record(profile: Profile) -> str | None:
    campaign = profile.read(CAMPAIGN)
    if not campaign.levels_won:
        return None
    return _("Fase {level} · Estrelas: {stars}").format(
        level=campaign.next_level, stars=campaign.total_stars
    )


_CALIBRATE = Tool(
    "calibrate",
    "write Squad-X's difficulty table",
    lazy("fliperama_games.squadx.tools.calibrate:run"),
    flags=(
        Flag.levels(LEVELS, "redo these, even if they still fit", default=None),
        Flag.file(("output",), "write the table here, and leave the game's own alone"),
    ),
    description="""\
Bots play Squad-X's levels on all cores, and the difficulty table is rewritten after each level.
Without --fase it does the levels whose rows no longer fit the rules, so a stopped run resumes.""",
)
_BALANCE = Tool(
    "balance",
    "measure Squad-X's balance",
    lazy("fliperama_games.squadx.tools.balance:run"),
    flags=(
        Flag.levels(LEVELS, "the levels to play (default: 1-30)", default=range(1, 31)),
        Flag.integer(("runs",), "of each level by each bot (default: 20)", 1, 10_000, 20),
        Flag.integer(("seed",), "of the first run (default: 1)", 0, MAX_SEED - 10_000, 1),
        Flag.switch(("json",), "print one JSON object a level"),
    ),
    description="""\
Counts the wins of five bots on each of Squad-X's levels, and the rows of gates that are trade-offs.
The greedy bot plays like the good one, but always takes the gate that shows the larger sum.""",
)
_STRESS = Tool(
    "stress",
    "a bot plays Squad-X's whole campaign",
    lazy("fliperama_games.squadx.tools.stress:run"),
    flags=(
        Flag.choice(("skill",), "the bot's (default: good)", RULES.skills, "good"),
        Flag.integer(("seed",), "of the campaign (default: 1)", 0, MAX_SEED, 1),
        Flag.switch(("json",), "print one JSON object a level"),
    ),
    description="A bot plays Squad-X's campaign: it shops, retries and saves up.",
)

TITLE = Title(
    name="Squad-X",
    tagline=N_("Um punhado de soldados, o portal certo, e nasce um exército."),
    package="fliperama_games.squadx",
    rules=RULES,
    controls=CONTROLS,
    play_flags=(
        Flag.level(LEVELS),
        Flag.choice(("chefao", "boss"), f"the arena of {', '.join(BOSS_NAMES)}", BOSS_NAMES),
    ),
    sim_flags=(
        Flag.levels(LEVELS),
        Flag.choice(("shop",), "upgrades held (default: typical)", ("typical", "none"), "typical"),
    ),
    sim_setups=_sim_setups,
    tools=(_CALIBRATE, _BALANCE, _STRESS),
    open=lazy("fliperama_games.squadx.view.scene:SquadScene"),
    heaviest_scene=lazy("fliperama_games.squadx.view.scene:heaviest_scene"),
    poster=lazy("fliperama_games.squadx.view.poster:poster"),
    models=lazy("fliperama_models.squadx:MODELS"),
    sounds=lazy("fliperama_games.squadx.sounds:SOUNDS"),
    record=_record,
    colliders=colliders,
)
