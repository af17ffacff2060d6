"""How each of the rules' events looks and sounds."""

import math

from fliperama.audio import Effect, Mixer
from fliperama.mesh import faded, rgb
from fliperama.sim import EventRouter
from fliperama_games.squadx import sounds
from fliperama_games.squadx.rules import content, events
from fliperama_games.squadx.rules.balance import HALF_TRACK
from fliperama_games.squadx.view import barricades, effects
from fliperama_games.squadx.view.gunfire import VEHICLE_ROUNDS, WEAPON_ROUNDS
from fliperama_games.squadx.view.match_view import MatchView
from fliperama_games.squadx.view.obstacles import BARREL_COLORS, gate_color
from fliperama_games.squadx.view.style import FRIENDLY, GAIN, GOLD

_GOO = tuple(map(rgb, (0x8FD15A, 0xF7D154, 0xB07BDB, 0xD5DDEB, 0xF0383F, 0x1FA58A)))
_ICE = rgb(0xA5F0FF)
_SPLATS_A_TICK = 2
_LIGHT_FIRE_UP_TO, _HEAVIEST_FIRE = 80, 2.4


class Feedback:
    def __init__(self, router: EventRouter, view: MatchView, mixer: Mixer) -> None:
        self._view, self._world, self._mixer = view, view.world, mixer
        self._burst, self._shake = view.field.effects.burst, view.field.rig.shake.hit
        router.on(events.SquadFired, self._squad_fired)
        router.on(events.VehicleFired, self._vehicle_fired)
        router.on(events.EnemiesFell, self._enemies_fell)
        router.on(events.EnemiesFired, lambda fired: self._play(sounds.ENEMY_SHOT, fired.x[0]))
        router.on(events.SoldiersLost, self._soldiers_lost)
        router.on(events.GateCrossed, self._gate_crossed)
        router.on(events.GateRaised, lambda raised: self._play(sounds.GATE_TICK, raised.gate.x))
        router.on(events.BarrelBroken, self._barrel_burst)
        router.on(events.BarrelRammed, self._barrel_burst)
        router.on(events.WeaponTaken, self._prize_taken)
        router.on(events.VehicleJoined, self._prize_taken)
        router.on(events.SoldiersJoined, self._prize_taken)
        router.on(events.CoinsTaken, lambda taken: self._play(sounds.COINS, taken.x))
        router.on(events.Exploded, self._exploded)
        router.on(events.SlabCracked, lambda cracked: self._play(sounds.WARNING, cracked.slab.x))
        router.on(events.SlabFell, self._slab_fell)
        router.on(events.PlaneCame, lambda came: self._play(sounds.PLANE))
        router.on(events.ZoneMarked, self._zone_marked)
        router.on(events.ZoneStruck, self._zone_struck)
        router.on(events.BossWoke, lambda woke: self._rumble(sounds.BOSS_ROAR, 0.3))
        router.on(events.BossEnraged, lambda enraged: self._rumble(sounds.BOSS_FURY, 0.35))
        router.on(events.BossAttacked, self._boss_attacked)
        router.on(events.ShieldMoved, lambda moved: self._play(sounds.GATE_TICK, moved.gap_x))
        router.on(events.BossFell, self._boss_fell)
        router.on(events.Finished, self._finished)
        view.barricades.on_break, view.barricades.on_halt = self._barricade_broke, self._cheer

    def _play(self, effect: Effect, x: float = 0.0, volume: float = 1.0) -> None:
        self._mixer.play_at(effect, x / HALF_TRACK, volume=volume)

    def _rumble(self, effect: Effect, strength: float) -> None:
        self._play(effect)
        self._shake(strength)

    def _squad_fired(self, fired: events.SquadFired) -> None:
        squad, gun = self._world.squad, content.WEAPONS[fired.weapon].gun
        echoes = min(squad.count // 40, gun.reload_ticks // 5)
        weight = min(_HEAVIEST_FIRE, max(1.0, math.sqrt(squad.count / _LIGHT_FIRE_UP_TO)))
        self._view.gunfire.fire(fired.shots, WEAPON_ROUNDS[fired.weapon], squad.y, echoes, weight)
        if self._world.tick % 2 == 0 or self._world.squad.count < 9:
            self._play(sounds.SHOTS[content.WEAPONS[fired.weapon].name], fired.shots[0].x)
        if fired.shots[0].struck in ("barrel", "keg", "mine") and self._world.tick % 3 == 0:
            self._play(sounds.BARREL_HIT, fired.shots[0].x)

    def _vehicle_fired(self, fired: events.VehicleFired) -> None:
        kind, shot = fired.vehicle.kind, fired.shot
        self._view.gunfire.fire([shot], VEHICLE_ROUNDS[kind], self._world.squad.y - 0.65)
        if content.VEHICLES[kind].gun.splash:
            self._play(sounds.CANNON, shot.x)
            self._burst(effects.EXHAUST, (shot.x, shot.y + 1.6, 0.9))

    def _enemies_fell(self, fell: events.EnemiesFell) -> None:
        self._view.horde.fell(fell)
        self._play(sounds.ENEMY_DOWN, fell.x[0])
        for kind, x, y in zip(fell.kinds[:_SPLATS_A_TICK], fell.x, fell.y, strict=False):
            self._burst(effects.SPLAT, (x, y, 0.8), _GOO[kind])

    def _soldiers_lost(self, lost: events.SoldiersLost) -> None:
        self._view.squad.mourn(lost)
        self._play(sounds.SPIKES if lost.cause == "spikes" else sounds.SOLDIERS_LOST, lost.x)
        self._burst(effects.SPLAT, (lost.x, lost.y, 0.6), FRIENDLY)
        self._shake(min(0.25, 0.7 * lost.count / (lost.count + self._world.squad.count)))

    def _gate_crossed(self, crossed: events.GateCrossed) -> None:
        gate, good = crossed.gate, crossed.after >= crossed.before
        self._play(sounds.GATE_GOOD if good else sounds.GATE_BAD, gate.x)
        at = self._world.squad.x, gate.y + 1.5, 1.2
        self._burst(effects.SHATTER, at, faded(gate_color(gate), 0.9))
        if good:
            self._burst(effects.REWARD, at)

    def _barrel_burst(self, event: events.BarrelBroken | events.BarrelRammed) -> None:
        barrel = event.barrel
        self._play(sounds.BARREL_BREAK, barrel.x)
        self._burst(effects.SHATTER, (barrel.x, barrel.y, 1), BARREL_COLORS[barrel.prize])
        if isinstance(event, events.BarrelBroken):
            self._burst(effects.REWARD, (barrel.x, barrel.y, 2), GOLD)

    def _prize_taken(self, event: object) -> None:
        squad = self._world.squad
        self._play(sounds.PICKUP)
        self._burst(effects.REWARD, (squad.x, squad.y + 1, 0.8), GOLD)

    def _exploded(self, blast: events.Exploded) -> None:
        large = blast.source not in ("bomber", "shell")
        self._burst(effects.BLAST if large else effects.SMALL_BLAST, (blast.x, blast.y, 0.9))
        self._play(sounds.EXPLOSION, blast.x, 1.0 if large else 0.45)
        self._shake(0.14 * large)

    def _slab_fell(self, fell: events.SlabFell) -> None:
        self._burst(effects.BLAST, (fell.slab.x, fell.slab.y, 0.4))
        self._rumble(sounds.SLAM, 0.25)

    def _zone_marked(self, marked: events.ZoneMarked) -> None:
        if marked.zone.kind != "fire":
            self._play(sounds.WARNING, marked.zone.x)

    def _zone_struck(self, struck: events.ZoneStruck) -> None:
        zone, squad = struck.zone, self._world.squad
        at = zone.x, zone.y, 0.8
        if zone.kind in ("laser", "sweep"):
            self._view.warnings.fire_laser(zone)
            self._burst(effects.SMALL_BLAST, (zone.x, squad.y, 0.8))
            self._rumble(sounds.LASER, 0.25)
        elif zone.kind == "frost":
            self._burst(effects.DUST + effects.REWARD, at, _ICE)
            self._play(sounds.FROST, zone.x)
        elif zone.kind in ("slam", "icicle"):
            self._burst(effects.DUST + effects.SHATTER, at, _ICE)
            self._rumble(sounds.SLAM, 0.45)
        else:
            self._burst(effects.BLAST, at)
            self._rumble(sounds.EXPLOSION, 0.3)

    def _boss_attacked(self, attacked: events.BossAttacked) -> None:
        attack, boss = attacked.attack, self._world.boss
        if attack in ("missiles", "barrage", "meteors"):
            self._play(sounds.MISSILE)
        elif attack not in ("laser", "sweep") and boss:
            self._rumble(sounds.SLAM, 0.2)
            self._burst(effects.DUST, (boss.x, boss.y - 2, 0.6))

    def _boss_fell(self, fell: events.BossFell) -> None:
        self._burst(effects.BLAST, (fell.x, fell.y - 2, 3))
        self._rumble(sounds.BOSS_DOWN, 0.6)

    def _finished(self, finished: events.Finished) -> None:
        if not finished.won:
            self._play(sounds.DEFEAT)

    def _barricade_broke(self, star: int, y: float) -> None:
        self._rumble(sounds.BARREL_BREAK, 0.25)
        self._mixer.play(sounds.STAR, pitch=sounds.STAR_PITCHES[star])
        for x in (-3, 0, 3):
            self._burst(effects.SHATTER, (x, y + 2, 1), barricades.COLORS[star])
        self._burst(effects.REWARD, (0, y + 4, 2.3), GOLD)

    def _cheer(self) -> None:
        squad = self._world.squad
        self._play(sounds.VICTORY)
        y = squad.y + self._view.barricades.charged + 1
        for aside, color in ((-2.5, GOLD), (0, GAIN), (2.5, rgb(0xFF6FB5))):
            self._burst(effects.CONFETTI, (squad.x + aside, y, 4), color)
