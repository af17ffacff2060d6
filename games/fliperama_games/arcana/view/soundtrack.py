"""What each event of the rules sounds like, and which tune suits the moment."""

from fliperama.audio import Mixer, Tune
from fliperama.sim import EventRouter
from fliperama_games.arcana.rules import events
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.sounds import EFFECTS, TUNES
from fliperama_games.arcana.view.names import category_of

_FOR_ALL: dict[type, str] = {
    events.Hits: "hit",
    events.Lightning: "zap",
    events.Beam: "beam",
    events.WarningsStruck: "slam",
    events.HostileFire: "enemy_shot",
    events.Combo: "combo",
    events.Convergence: "convergence",
    events.Downed: "downed",
    events.Revived: "revived",
    events.Pinged: "ping",
    events.EliteCame: "elite",
    events.SwarmCame: "swarm",
    events.GuardianCame: "roar",
    events.GuardianAttacked: "warning",
    events.Fury: "fury",
    events.GuardianFell: "boss_down",
    events.RealmEntered: "realm",
}
_FOR_ONES_OWN: dict[type, str] = {
    events.Hurt: "hurt",
    events.Dashed: "dash",
    events.LevelUp: "level_up",
    events.SpecialReady: "charged",
    events.Refused: "refuse",
}
_SMALL_BLASTS = {"rune": "rune", "burst": "rune", "frost": "combo"}
_GEM_SCALE = 0, 2, 4, 7, 9, 12, 14, 16
_GEM_RUN_TICKS = 20


def tune_for(world: World) -> Tune | None:
    if world.outcome != "running":
        return TUNES["victory"] if world.outcome == "won" else None
    if world.realm.phase == "boss":
        return TUNES["fury" if world.realm.fury else "boss"]
    return TUNES["horde"]


class SoundEffects:
    def __init__(self, mixer: Mixer, router: EventRouter, world: World, seats: list[int]) -> None:
        self._mixer, self._world, self._seats = mixer, world, seats
        self._gems, self._gem_at = 0, 0
        for kind, name in _FOR_ALL.items():
            router.on(kind, lambda event, name=name: self._play(name))  # type: ignore[misc]
        for kind, name in _FOR_ONES_OWN.items():
            router.on(kind, lambda event, name=name: self._play(name, event.seat))  # type: ignore[misc]
        router.on(events.Deaths, lambda e: self._play("elite_kill" if e.rank.any() else "kill"))
        router.on(events.SpecialCast, lambda event: self._play(f"special_{event.key}"))
        router.on(events.Blast, lambda e: self._play(_SMALL_BLASTS.get(e.kind, "blast")))
        router.on(events.Offered, lambda e: self._play("reroll", e.seat) if e.rerolled else None)
        router.on(events.Cast, self._cast)
        router.on(events.Picked, self._picked)
        router.on(events.Chosen, self._chosen)
        router.on(events.EncounterChanged, self._encounter)
        router.on(events.Finished, self._finished)

    def _play(self, name: str, seat: int | None = None, pitch: float = 1.0) -> None:
        if seat is None or seat in self._seats:
            self._mixer.play(EFFECTS[name], pitch=pitch)

    def _cast(self, event: events.Cast) -> None:
        if event.source == "spell" and (hero := self._world.heroes.get(event.seat)):
            self._play(f"cast_{hero.kind}", event.seat)

    def _picked(self, event: events.Picked) -> None:
        if event.kind != "xp":
            self._play(event.kind, event.seat)
        elif event.seat in self._seats:  # gems taken in a row climb a scale
            in_a_row = self._world.tick - self._gem_at < _GEM_RUN_TICKS
            self._gems, self._gem_at = (self._gems + 1) * in_a_row, self._world.tick
            self._play("gem", pitch=2 ** (_GEM_SCALE[self._gems % len(_GEM_SCALE)] / 12))

    def _chosen(self, event: events.Chosen) -> None:
        sound = {"evolution": "evolve", "relic": "blessing"}.get(category_of(event.power), "choose")
        self._play(sound, event.seat)

    def _encounter(self, event: events.EncounterChanged) -> None:
        if event.change == "appeared":
            self._play("encounter")
        elif event.change == "completed":
            self._play("curse" if event.kind == "shrine" else "blessing")

    def _finished(self, event: events.Finished) -> None:
        if event.outcome != "over":
            self._play("victory" if event.outcome == "won" else "defeat")
