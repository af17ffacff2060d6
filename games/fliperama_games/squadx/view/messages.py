"""Puts what just happened into words: the HUD's toasts and its floating numbers."""

from fliperama import ui
from fliperama.app import App
from fliperama.mesh import Color, Vector
from fliperama.render import Camera
from fliperama.sim import TICK_RATE, EventRouter
from fliperama.ui import _
from fliperama.ui import icons as shared_icons
from fliperama_games.squadx.rules import content, events
from fliperama_games.squadx.rules.state import Cause, World
from fliperama_games.squadx.view.hud import OPENING_TICKS, Hud
from fliperama_games.squadx.view.obstacles import gate_text
from fliperama_games.squadx.view.style import (
    BOSSES,
    CAUSES,
    GAIN,
    GOLD,
    LOSS,
    SECOND_ATTACKS,
    TRAITS,
    VEHICLES,
    WEAPONS,
)
from fliperama_models.squadx import icons

_LOSSES_EVERY = TICK_RATE * 2 // 3
"""Ticks over which a horde's bites are summed, so that they read as one number."""
_NAME_AGAIN_AFTER = 4 * TICK_RATE
_TIP_SECONDS, _READING_TICKS = 4, 5 * TICK_RATE // 2


class Messages:
    def __init__(
        self, router: EventRouter, world: World, hud: Hud, camera: Camera, app: App
    ) -> None:
        self._world, self._hud, self._camera, self._app = world, hud, camera, app
        self._unreported, self._report_due = 0, 0
        self._named_at: dict[Cause, int] = {}
        self._reading_until = 0
        router.on(events.SoldiersLost, self._soldiers_lost)
        router.on(events.GateCrossed, self._gate_crossed)
        router.on(
            events.GatesMissed, lambda missed: self._show(_("Portal perdido!"), icons.gate, LOSS)
        )
        router.on(events.WeaponTaken, self._weapon_taken)
        router.on(events.VehicleJoined, self._vehicle_joined)
        router.on(events.SoldiersJoined, self._soldiers_joined)
        router.on(events.CoinsTaken, self._coins_taken)
        router.on(events.PlaneCame, self._plane_came)
        router.on(
            events.SquadFroze, lambda froze: self._show(_("Congelados!"), icons.snowflake, "accent")
        )
        router.on(events.BossWoke, self._boss_woke)
        router.on(events.BossAttacked, self._boss_attacked)
        router.on(
            events.BossEnraged, lambda enraged: self._show(_("Fúria!"), shared_icons.flame, LOSS)
        )
        if world.course.mode == "campaign":
            trait = TRAITS[world.course.level.trait]
            seconds = OPENING_TICKS / TICK_RATE if hud.teaching else 4.5
            self._show(trait.in_words(), trait.icon, seconds=seconds)
            self._reading_until = OPENING_TICKS

    @property
    def busy(self) -> bool:
        """Whether the first level is showing something that no other message may cover."""
        return self._hud.teaching and (self._hud.hinting or self._world.tick < self._reading_until)

    def advise(self, tip: str, icon: ui.IconArt | None) -> None:
        self._show(tip, icon, "accent", seconds=_TIP_SECONDS)
        self._reading_until = self._world.tick + _READING_TICKS

    def after_tick(self) -> None:
        squad = self._world.squad
        if self._unreported and self._world.tick >= self._report_due:
            self._float(f"−{ui.number(self._unreported)}", (squad.x - 1.6, squad.y, 1.2), LOSS, 28)
            self._unreported, self._report_due = 0, self._world.tick + _LOSSES_EVERY

    def _show(
        self,
        text: str,
        icon: ui.IconArt | None,
        color: ui.Role | Color = "text",
        seconds: float = 3.2,
    ) -> None:
        if self.busy:
            return
        style = ui.BUTTON.at(13 if min(self._app.ui.size) < 520 else 16)
        self._hud.toasts.show(text, icon, color, seconds=seconds, style=style)

    def _place(self, at: Vector) -> tuple[float, float]:
        (x, y), size = self._camera.project(at) or (0.5, 0.5), self._app.ui.size
        return x * size.width, y * size.height

    def _float(self, text: str, at: Vector, color: Color, size: float) -> None:
        self._hud.floaters.add(*self._place(at), text, color, style=ui.NUMBER.at(size))

    def _soldiers_lost(self, lost: events.SoldiersLost) -> None:
        self._unreported += lost.count
        tick, entry = self._world.tick, CAUSES[lost.cause]
        if lost.cause == "gate":
            return
        if not any(lost.cause == enemy.name for enemy in content.ENEMIES) and lost.cause != "fire":
            self._show(f"{_(entry.name)}: −{ui.number(lost.count)}", entry.icon, LOSS)
        elif tick >= self._named_at.get(lost.cause, -_NAME_AGAIN_AFTER) + _NAME_AGAIN_AFTER:
            self._named_at[lost.cause] = tick
            self._show(f"{_(entry.name)}!", entry.icon, LOSS, seconds=2)

    def _gate_crossed(self, crossed: events.GateCrossed) -> None:
        squad, gained = self._world.squad, crossed.after - crossed.before
        if crossed.gate.operation == "weapon":
            return
        text = _("Portal {gate}: {before} » {after}").format(
            gate=gate_text(crossed.gate),
            before=ui.number(crossed.before),
            after=ui.number(crossed.after),
        )
        self._show(text, *((icons.gate, GAIN) if gained >= 0 else (icons.bad_gate, LOSS)))
        if gained > 0:
            self._float(f"+{ui.number(gained)}", (squad.x, squad.y, 2.8), GAIN, 44)

    def _weapon_taken(self, taken: events.WeaponTaken) -> None:
        weapon = WEAPONS[taken.weapon]
        self._show(_("Arma nova: {name}").format(name=_(weapon.name)), weapon.icon, GOLD)

    def _vehicle_joined(self, joined: events.VehicleJoined) -> None:
        vehicle = VEHICLES[joined.vehicle.kind]
        self._show(_("Veículo: {name}").format(name=_(vehicle.name)), vehicle.icon, GOLD)

    def _soldiers_joined(self, joined: events.SoldiersJoined) -> None:
        self._show(
            _("Soldados: +{count}").format(count=ui.number(joined.count)), icons.helmet, GAIN
        )
        self._float(f"+{ui.number(joined.count)}", (joined.x, joined.y, 2), GAIN, 36)

    def _coins_taken(self, taken: events.CoinsTaken) -> None:
        self._show(_("Moedas: +{count}").format(count=ui.number(taken.coins)), icons.coin, GOLD)
        self._hud.coins.launch(*self._place((taken.x, taken.y, 2)), 6)

    def _plane_came(self, came: events.PlaneCame) -> None:
        if came.first_pass:
            self._show(_("Bombardeiro! Saia das áreas listradas."), icons.plane, LOSS)

    def _boss_woke(self, woke: events.BossWoke) -> None:
        boss = BOSSES[content.BOSSES[woke.kind].name]
        self._show(_(boss.note), boss.icon, GOLD, seconds=5)

    def _boss_attacked(self, attacked: events.BossAttacked) -> None:
        """The attack that a second fight adds is explained the first time that it comes."""
        boss = self._world.boss
        if boss and boss.attacks == 2 and self._world.course.level.closes_world:
            entry = SECOND_ATTACKS[boss.name]
            self._show(entry.in_words(), entry.icon, GOLD, seconds=5)
