"""Feedback for each event: toasts, chat lines, bubbles, particles and sound."""

from dataclasses import replace

from fliperama import ui
from fliperama.app import App
from fliperama.audio import Effect, interface_sounds
from fliperama.mesh import WHITE, Color, rgb
from fliperama.render import Burst
from fliperama.sim import EventRouter
from fliperama.ui import N_, _
from fliperama_games.horizonte import sounds
from fliperama_games.horizonte.rules import balance, events
from fliperama_games.horizonte.rules.events import Answer, Reason
from fliperama_games.horizonte.rules.plan import PLACES
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Verb
from fliperama_games.horizonte.view import remarks, words
from fliperama_games.horizonte.view.bubbles import HIMSELF
from fliperama_games.horizonte.view.chat import answer_text
from fliperama_games.horizonte.view.hud import Hud
from fliperama_games.horizonte.view.speaker import DUST, GLITTER, SPLASH, Speaker
from fliperama_games.horizonte.view.style import MONEY, WARNING, reais
from fliperama_models.horizonte import icons

_SOUNDS = {
    Verb.SIT: sounds.CREAK, Verb.SNACK: sounds.PURCHASE, Verb.WITHDRAW: sounds.CASH_MACHINE,
    Verb.DEPOSIT: sounds.CASH_MACHINE, Verb.KICK: sounds.KICK, Verb.GOAL: sounds.GOAL,
    Verb.SPLASH: sounds.SPLASH, Verb.CAST: sounds.CAST, Verb.NIBBLE: sounds.BITE,
    Verb.HOOK: sounds.CATCH, Verb.SELL: sounds.TILL, Verb.RELEASE: sounds.SPLASH,
    Verb.HAIL: sounds.VOICE, Verb.BOARD: sounds.BUS_BELL, Verb.RING: sounds.BUS_BELL,
    Verb.ALIGHT: sounds.LAND, Verb.RENT: sounds.KEYS, Verb.SLEEP: sounds.SNORE,
    Verb.WAKE: sounds.ROOSTER, Verb.PEER: sounds.TELESCOPE, Verb.WISH: sounds.WISH,
    Verb.KITE: sounds.KITE, Verb.CALL: sounds.PHONE, Verb.DANCE: sounds.SHAKER,
    Verb.TIDY: sounds.TIDY, Verb.BUY: sounds.KEYS, Verb.ENTER: sounds.DOOR, Verb.PARK: sounds.DOOR,
    Verb.RESCUE: sounds.TOW, Verb.TOW: sounds.TOW, Verb.INTEREST: sounds.PAYDAY,
    Verb.DISPATCH: sounds.HORNS["truck"],
}  # fmt: skip
_BITES = {"coconut": sounds.SLURP, "cup": sounds.GLUG}
_BLOWS = {"wall": sounds.CRASH, "cone": sounds.BONK, "litter_bin": sounds.CLATTER}
_NEWS: dict[Verb, tuple[str, ui.IconArt]] = {
    Verb.BUY: (N_("{subject} é sua até o fim da visita!"), icons.key),
    Verb.RENT: (N_("A quitinete é sua. A cama está pronta."), icons.key),
    Verb.GOAL: (N_("GOOOL! Já são {count}."), icons.ball),
    Verb.HOOK: (N_("Você pescou: {subject}!"), icons.fish),
    Verb.HAIL: (N_("A jardineira já vem. Espere no ponto."), icons.bus),
    Verb.WAKE: (N_("Bom dia, Horizonte Sul!"), icons.clock),
    Verb.TOW: (N_("Rua bloqueada! O guincho levou o veículo: {subject}."), icons.tow),
    Verb.RESCUE: (N_("O guincho trouxe você de volta à rua."), icons.tow),
    Verb.INTEREST: (N_("O banco rendeu {amount}."), icons.bank),
    Verb.DISPATCH: (N_("Carga completa: o caminhão saiu para a entrega."), icons.lorry),
}
_GAINS = Verb.WITHDRAW, Verb.SELL
_COSTS = Verb.SNACK, Verb.DEPOSIT, Verb.BOARD, Verb.RENT, Verb.WISH, Verb.BUY
_CELEBRATED = Verb.BUY, Verb.RENT, Verb.GOAL, Verb.HOOK, Verb.WISH
_REPLY_SECONDS = 0.6


class Feedback:
    def __init__(
        self, app: App, speaker: Speaker, world: World, hud: Hud, router: EventRouter
    ) -> None:
        self._app, self._speaker, self._world, self._hud = app, speaker, world, hud
        router.on(events.Jumped, lambda event: self._at_feet(sounds.JUMP, 5))
        router.on(events.Landed, lambda event: self._at_feet(sounds.LAND, 9))
        router.on(events.Honked, lambda it: speaker.play_from(sounds.HORN, it.x, it.y, 40))
        router.on(events.Worked, self._worked)
        router.on(events.Did, self._did)
        router.on(events.Refused, self._refused)
        router.on(events.KarmaChanged, self._karma_changed)
        router.on(events.Found, self._found)
        router.on(events.Struck, self._struck)
        router.on(events.Payday, self._payday)
        router.on(events.LevelledUp, self._levelled_up)
        router.on(events.Dressed, self._dressed)
        router.on(events.Spoke, self._spoke)
        router.on(events.Narrated, self._narrated)
        router.on(events.Remarked, self._remarked)
        router.on(events.Answered, self._answered)

    def _worked(self, event: events.Worked) -> None:
        text = _("Trabalho concluído: {place}\n+{pay} · +{xp} XP")
        pay = reais(balance.WORK_PAY)
        self._hud.toasts.show(
            text.format(place=_(event.place.name), pay=pay, xp=balance.WORK_XP), icons.briefcase
        )
        self._celebrate(sounds.TILL, replace(GLITTER, color=MONEY, count=12))
        self._float(f"+{pay}", MONEY, f"+{balance.WORK_XP} XP")

    def _did(self, event: events.Did) -> None:
        verb, speaker, amount = event.verb, self._speaker, reais(event.amount)
        if verb is Verb.HONK:
            speaker.play(sounds.HORNS[event.subject])
        elif verb is Verb.BITE or event.subject == "cup":
            speaker.play(_BITES.get(event.subject, sounds.CRUNCH))
        else:
            speaker.play(_SOUNDS[verb])
        if verb is Verb.ENTER:  # they would lie over the road, and a refusal would be out of date
            self._hud.toasts.clear()
        if verb in _NEWS:
            text, icon = _NEWS[verb]
            fields = {"subject": words.subject_name(event.subject), "count": event.amount}
            self._hud.toasts.show(_(text).format(amount=amount, **fields), icon)
        if verb is Verb.CALL:
            self._hud.toasts.show(remarks.tip(self._world.clock), icons.phone, seconds=5)
        if event.amount and verb in _GAINS + _COSTS:
            self._float(*((f"+{amount}", MONEY) if verb in _GAINS else (f"-{amount}", WARNING)))
        if verb in _CELEBRATED:
            speaker.emit_on_him(GLITTER, 1.2)
        elif verb is Verb.SPLASH:
            speaker.emit_on_him(SPLASH, balance.SEA_LEVEL - self._world.body.z)

    def _refused(self, event: events.Refused) -> None:
        text = words.refusal_text(event, self._world.citizen)
        if event.reason is Reason.NOTHING_HERE:
            self._hud.toasts.show(text, icons.briefcase, "muted")
            self._speaker.play(interface_sounds.BACK)
        else:
            self._hud.toasts.show(text, icons.question, WARNING, seconds=4.5)
            self._speaker.play(sounds.REFUSED)

    def _karma_changed(self, event: events.KarmaChanged) -> None:
        good = event.change > 0
        self._speaker.play(sounds.KARMA_UP if good else sounds.KARMA_DOWN)
        text = f"{event.change:+} {_('Karma')}"
        self._float(text, rgb(0xFF9EC4) if good else WARNING, _(words.DEEDS[event.deed]), size=30)

    def _found(self, event: events.Found) -> None:
        name, icon = words.PLACES[event.place]
        text = _("Novo lugar no mapa: {place} ({count} de {total})")
        count = len(self._world.visit.found)
        self._hud.toasts.show(text.format(place=_(name), count=count, total=len(PLACES)), icon)
        self._speaker.play(sounds.DISCOVERY)

    def _struck(self, event: events.Struck) -> None:
        self._speaker.play_from(_BLOWS[event.what], event.x, event.y, 60)
        sparks = replace(GLITTER, count=12, seconds=(0.2, 0.45), speed=(4, 8))
        self._speaker.emit(sparks, (event.x, event.y, event.z + 0.3))

    def _payday(self, event: events.Payday) -> None:
        text = _("PAYDAY · {salary} · salário level {level} + bônus por atividade")
        text = text.format(salary=reais(event.salary), level=event.level)
        self._hud.toasts.show(text, icons.money, MONEY, seconds=5)
        self._speaker.play(sounds.PAYDAY)

    def _levelled_up(self, event: events.LevelledUp) -> None:
        text = _("LEVEL UP! Agora você é level {level}").format(level=event.level)
        self._hud.toasts.show(text, icons.level, "highlight", seconds=5)
        self._celebrate(sounds.LEVEL_UP, replace(GLITTER, count=46))

    def _dressed(self, event: events.Dressed) -> None:
        self._hud.toasts.show(_("Skin aplicada: {skin}").format(skin=_(event.skin)), icons.shirt)
        self._celebrate(sounds.CHANGE_OF_CLOTHES, replace(GLITTER, color=WHITE, count=14))

    def _spoke(self, event: events.Spoke) -> None:
        self._hud.chat.hear(balance.PLAYER_NAME, event.text, to_admins=event.to_admins)
        self._speaker.play(interface_sounds.TOGGLE)
        if not event.to_admins:
            self._hud.bubbles.say(HIMSELF, event.text)

    def _narrated(self, event: events.Narrated) -> None:
        text = f"* {balance.PLAYER_NAME} {event.text}"
        self._hud.chat.narrate(text)
        self._hud.bubbles.say(HIMSELF, text)

    def _remarked(self, event: events.Remarked) -> None:
        people, person = self._world.people, event.person
        look = int(people.look[person])
        text = remarks.remark(event.topic, look, self._world.clock)
        self._hud.bubbles.say(person, text, _REPLY_SECONDS * event.is_reply)
        if event.is_reply:
            self._hud.chat.hear(remarks.NAMES[look % len(remarks.NAMES)], text)
        voice = sounds.GASP if event.topic == "scared" else sounds.VOICE
        self._speaker.play_from(voice, people.x[person], people.y[person], 30, 0.8 + look % 7 / 10)

    def _answered(self, event: events.Answered) -> None:
        """Once: in a toast, or in the open chat if it has to be read at leisure."""
        text = answer_text(event, self._world.citizen)
        refused = event.answer in (Answer.USAGE, Answer.UNKNOWN, Answer.NOBODY_ELSE)
        self._speaker.play(interface_sounds.BACK if refused else interface_sounds.TOGGLE)
        if (refused or event.answer is Answer.HELP) and "chat" in self._hud.open:
            self._hud.chat.tell(text, refused=refused)
        else:
            self._hud.toasts.show(text, icons.shield, WARNING if refused else "text")
        if event.answer is Answer.ADMIN_PANEL:
            self._hud.toggle("admin")

    def _float(self, text: str, color: Color, *aside: str, size: float = 30) -> None:
        """Beside him and low down, where no toast reaches."""
        width, height = self._app.ui.size
        x, y = width / 2 + min(120, width / 8), height * 0.72
        self._hud.floaters.add(x, y, text, color, aside, ui.NUMBER.at(size))

    def _celebrate(self, sound: Effect, burst: Burst) -> None:
        self._speaker.play(sound)
        self._speaker.emit_on_him(burst, 1.2)

    def _at_feet(self, sound: Effect, puffs: int) -> None:
        self._speaker.play(sound)
        self._speaker.emit_on_him(replace(DUST, count=puffs), 0.1)
