"""A maker's game as a `Title`, with the commands that only it has."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from fliperama.app.flags import Flag
from fliperama.app.title import Title, Tool, lazy
from fliperama.mesh.registry import Builder, Registry
from fliperama.runs.launch import Launch
from fliperama.sim.clock import TICK_RATE, ticks_in
from fliperama.sim.stream import MAX_SEED
from fliperama.system import FROZEN
from fliperama.view.runner import ViewRunner
from fliperama.view.spec import Spec
from fliperama.world.kinds import Kind
from fliperama.world.state import Event, Setup

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.scene import Scene
    from fliperama.audio.sound import Effect, Tune

# A match may never end. One that nobody plays is not worth as long a wait.
_SIM_SECONDS_WITH_A_BOT, _SIM_SECONDS_WITHOUT = 600, 60
_SECONDS_SURVEYED = 20


def title_of(spec: Spec) -> Title:
    blueprint, last = spec.blueprint, len(spec.blueprint.levels)
    level = Flag.integer(("level", "fase"), "go straight to this level", 1, last)
    levels = Flag.levels(last)
    watch = Flag.switch(("watch",), "restart at the same moment whenever a file is saved")
    seconds = _SIM_SECONDS_WITH_A_BOT if blueprint.bot else _SIM_SECONDS_WITHOUT
    return Title(
        name=spec.identity.name,
        rules=blueprint.rules,
        open=partial(_open, spec),
        tagline=spec.menu or "",
        models=lambda: Registry(blueprint.id, {"items": _survey(spec)[0]}),
        sounds=lambda: _survey(spec)[1],
        colliders=lazy("fliperama.dev.entity_inspector:outlines"),
        play_flags=(*[level] * (last > 1), *[watch] * (not FROZEN)),
        sim_flags=(levels,) * (last > 1),
        sim_setups=lambda seed, flags: [Setup(seed, n) for n in flags.get(levels.names[0], [1])],
        sim_ticks=ticks_in(seconds),
        tools=() if FROZEN else (_check_tool(spec),),
    )


def _open(spec: Spec, app: App, launch: Launch) -> Scene:
    if launch.flags.get("watch"):
        from fliperama.dev.watch import WatchedScene

        return WatchedScene(spec, app, launch)
    from fliperama.view.scene import GameScene

    return GameScene(spec, app, launch)


def _survey(spec: Spec) -> tuple[dict[str, Builder], list[Effect | Tune]]:
    """The models and sounds that turn up early in each level. A game keeps no list of them."""
    blueprint = spec.blueprint
    models: dict[object, Kind] = {}
    sounds: dict[Effect | Tune, None] = {}
    firsts = {kind: number for number, kind in reversed(list(enumerate(blueprint.levels, 1)))}
    for level in sorted({*firsts.values(), len(blueprint.levels)}):
        world = blueprint.create(setup := Setup(1, level))
        viewer, bot = ViewRunner(spec.view, world), blueprint.make_bot(setup, "good")
        while world.outcome == "running" and world.time < _SECONDS_SURVEYED:
            for event in blueprint.step(world, bot.commands(world)):
                if isinstance(event, Event):
                    viewer.hear(event)
        models |= {kind.key: kind for kind in (*world._store.kinds, *viewer.view._store.kinds)}
        sounds |= dict.fromkeys(viewer.requests.audio)
    builders: dict[str, Builder] = {}
    for kind in models.values():
        if kind.model:
            variants = sum(name.partition(".")[0] == kind.name for name in builders)
            builders[f"{kind.name}.{variants + 1}" if variants else kind.name] = kind.model
    return builders, list(sounds)


def _check_tool(spec: Spec) -> Tool:
    last = len(spec.blueprint.levels)

    def run(flags: Mapping[str, Any]) -> int:
        from fliperama.dev.check import check

        setup = Setup(flags["seed"], flags.get("level", 1))
        verdict = check(spec, setup, flags["seconds"] * TICK_RATE)
        print(verdict.difference or f"the two matches were the same for all {verdict.ticks} ticks")
        return int(bool(verdict.difference))

    flags = (
        Flag.integer(("seed",), "the match's seed (default: 1)", 0, MAX_SEED, 1),
        Flag.integer(("seconds",), "stop after this long (default: 60)", 1, 36_000, 60),
        *[Flag.integer(("level",), "the level to play (default: 1)", 1, last, 1)] * (last > 1),
    )
    about = (
        "Plays a match in two processes, with the bot's input or else with random input.\n"
        "Exits 1 naming the first field that differs, and its likely cause."
    )
    return Tool("check", "see that a match repeats exactly", run, flags, about)
