"""Tells the players what has just happened, in words."""

from fliperama import ui
from fliperama.mesh import Color
from fliperama.sim import EventRouter
from fliperama.ui import N_, _
from fliperama_games.arcana.rules import balance, events
from fliperama_games.arcana.rules.challenges import CHALLENGES
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view import explanations, names
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.style import GOLD, LIFE, LOW_HEALTH, PING_COLORS, RELIC, WOUND
from fliperama_models.arcana.icons import ICONS

_COMPLETED = {
    "altar": N_("O altar resistiu: escolha a sua bênção."),
    "merchant": N_("Negócio fechado."),
    "shrine": N_("Maldição aceita: os inimigos ferem mais neste reino."),
    "thief": N_("O ladrão caiu. Pegue o baú!"),
}
_SWARMS = {
    "wall": N_("Uma muralha de inimigos avança!"),
    "pincer": N_("Inimigos fecham pelos dois lados!"),
    "pack": N_("Um bando vem em disparada!"),
}
_PRESENCE = {
    "joined": N_("{name} entrou na partida."),
    "away": N_("{name} perdeu a conexão."),
    "back": N_("{name} voltou."),
    "left": N_("{name} saiu da partida."),
}


class News:
    def __init__(
        self, router: EventRouter, world: World, players: LocalPlayers, toasts: ui.Toasts
    ) -> None:
        self._world, self._players, self._toasts = world, players, toasts
        self._taught: set[object] = set()
        tell = self._tell
        router.on(events.RealmEntered, self._realm)
        router.on(events.SwarmCame, self._swarm)
        router.on(events.ChestOpened, self._chest)
        router.on(events.EliteCame, lambda e: tell(_("Elite dourada! Ela guarda um baú."), "crown"))
        router.on(events.GuardianCame, lambda e: tell(_("O guardião despertou!"), "skull", WOUND))
        router.on(events.Fury, lambda e: tell(_("O guardião entra em fúria!"), "skull", WOUND))
        router.on(events.GuardianFell, lambda e: tell(_("O guardião caiu!"), "crown"))
        router.on(events.Convergence, lambda e: tell(_("Convergência!"), "convergence"))
        router.on(events.EncounterChanged, self._encounter)
        router.on(events.Combo, self._combo)
        router.on(events.Chosen, self._chosen)
        router.on(events.Refused, self._refused)
        router.on(events.Hurt, self._hurt)
        router.on(events.Downed, self._downed)
        router.on(events.Revived, self._revived)
        router.on(events.Pinged, self._pinged)
        router.on(events.PresenceChanged, self._presence)

    def challenge_completed(self, key: str) -> None:
        relic = CHALLENGES[key].relic
        text = _("Desafio cumprido! Nas próximas partidas: {relic}")
        self._tell(text.format(relic=names.option_name(relic)), f"relic.{relic}", RELIC, 5)

    def _tell(self, text: str, icon: str, color: Color = GOLD, seconds: float = 3.0) -> None:
        self._toasts.show(text, ICONS[icon], color, seconds=seconds, style=ui.BUTTON.at(15))

    def _first_time(self, lesson: object) -> bool:
        new = lesson not in self._taught
        self._taught.add(lesson)
        return new

    def _name(self, seat: int) -> str:
        hero = self._world.last_in(seat)
        return self._players.name_of(hero) if hero else ""

    def _realm(self, event: events.RealmEntered) -> None:
        realm = self._world.realm
        name, ground = _(names.REALM_NAMES[event.realm]), explanations.ground(realm.ground)
        if realm.number > 1:
            self._tell(f"{name}\n{ground}", "hourglass", seconds=6)
        elif realm.phase == "horde" and not self._world.countdown:
            self._tell(
                _("Sobreviva até o guardião chegar.") + f"\n{ground}", "hourglass", seconds=7
            )

    def _swarm(self, event: events.SwarmCame) -> None:
        ring = _("Um enxame cerca vocês!") if self._world.coop else _("Um enxame cerca você!")
        self._tell(
            _(_SWARMS[event.formation]) if event.formation in _SWARMS else ring,
            "curse.swarm",
            WOUND,
        )

    def _chest(self, event: events.ChestOpened) -> None:
        """A lone player has a screen for it."""
        if event.powers and self._world.coop and event.seat == self._players.seats[0]:
            text = _("Baú de {ranks} graus!").format(ranks=1 + len(event.powers))
            if len(self._players.seats) == 1:
                text += " " + ", ".join(map(names.option_name, event.powers))
            self._tell(text, "chest", seconds=4)

    def _encounter(self, event: events.EncounterChanged) -> None:
        icon = f"encounter.{event.kind}"
        if event.change == "appeared":
            name = _(names.ENCOUNTER_NAMES[event.kind])
            self._tell(f"{name}: {explanations.encounter(event.kind)}", icon, seconds=5.5)
        elif event.change == "completed":
            self._tell(_(_COMPLETED[event.kind]), icon, LIFE)
        elif event.kind == "thief":
            self._tell(_("O ladrão escapou."), icon, WOUND)

    def _combo(self, event: events.Combo) -> None:
        if self._first_time((event.key, event.team)):
            text = _("Combo em equipe: {name}") if event.team else _("Combo: {name}")
            self._tell(text.format(name=_(names.COMBO_NAMES[event.key])), f"combo.{event.key}")

    def _chosen(self, event: events.Chosen) -> None:
        if event.seat in self._players.seats and names.category_of(event.power) == "evolution":
            text = _("Evolução: {name}").format(name=_(names.POWER_NAMES[event.power]))
            self._tell(text, f"power.{event.power}")

    def _refused(self, event: events.Refused) -> None:
        if event.seat in self._players.seats:
            text = explanations.refusal(event.reason)
            if event.reason == "too_few_coins":
                text = _("O mercador pede {price} moedas.").format(price=balance.MERCHANT_PRICE)
            self._tell(text, "crystal" if event.reason == "not_charged" else "lock", WOUND)

    def _hurt(self, event: events.Hurt) -> None:
        hero = self._world.heroes.get(event.seat)
        in_peril = (
            hero and event.seat in self._players.seats and 0 < hero.health_share <= LOW_HEALTH
        )
        if in_peril and self._first_time("peril"):
            self._tell(_("Vida baixa! Corações e níveis curam."), "heart", WOUND, 4)

    def _downed(self, event: events.Downed) -> None:
        if self._world.coop:
            text = _("{name} caiu! Fique no círculo para resgatar.")
            self._tell(text.format(name=self._name(event.seat)), "ping.help", WOUND, 5)

    def _revived(self, event: events.Revived) -> None:
        text = (
            _("{name} renasceu das cinzas!") if event.by == event.seat else _("{name} está de pé!")
        )
        self._tell(text.format(name=self._name(event.seat)), "heart", LIFE)

    def _pinged(self, event: events.Pinged) -> None:
        text = f"{self._name(event.seat)}: {_(names.PING_WORDS[event.kind])}"
        self._tell(text, f"ping.{event.kind}", PING_COLORS[event.kind], 2)

    def _presence(self, event: events.PresenceChanged) -> None:
        self._tell(_(_PRESENCE[event.change]).format(name=self._name(event.seat)), "friends")
