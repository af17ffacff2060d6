"""The words for what he is offered, what he has done, and why he cannot."""

from fliperama import ui
from fliperama.ui import N_, _
from fliperama_games.horizonte.rules.events import Reason, Refused
from fliperama_games.horizonte.rules.state import Citizen, Offer
from fliperama_games.horizonte.rules.verbs import Verb
from fliperama_games.horizonte.view.style import reais
from fliperama_models.horizonte import icons

SUBJECTS = {
    "bicycle": N_("Bicicleta"), "scooter": N_("Lambreta"), "own_van": N_("Kombi"),
    "patrol_car": N_("Viatura"), "ambulance": N_("Ambulância"), "jeep": N_("Jipe"),
    "truck": N_("Caminhão"), "coconut": N_("Água de coco"), "pastel": N_("Pastel"),
    "popcorn": N_("Pipoca"), "cup": N_("Copo d'água"), "sardine": N_("Sardinha"),
    "mullet": N_("Tainha"), "snook": N_("Robalo"), "grouper": N_("Garoupa"),
    "dorado": N_("Dourado"), "cone": N_("Cone"), "litter_bin": N_("Lixeira"),
}  # fmt: skip

PLACES: dict[str, tuple[str, ui.IconArt]] = {
    "pier": (N_("Píer"), icons.pier),
    "rooftop": (N_("Laje"), icons.stairs),
    "lookout": (N_("Mirante"), icons.mountain),
    "market": (N_("Feira"), icons.basket),
    "bandstand": (N_("Coreto"), icons.music),
    "pitch": (N_("Campinho"), icons.ball),
    "showroom": (N_("Garagem do Sul"), icons.wheel),
}

DEEDS = {
    "tidied": N_("cidade arrumada"), "wished": N_("um bom desejo"),
    "released": N_("peixe devolvido ao mar"), "greeted": N_("simpatia"), "kind": N_("gentileza"),
    "knocked": N_("bagunça na rua"), "scared": N_("susto em pedestre"),
    "crashed": N_("batida no trânsito"), "rude": N_("grosseria"), "towed": N_("rua bloqueada"),
}  # fmt: skip

_OFFERS: dict[Verb, tuple[str, ui.IconArt]] = {
    Verb.WORK: (N_("Trabalhar: {subject}"), icons.briefcase),
    Verb.SIT: (N_("Sentar"), icons.seat),
    Verb.STAND: (N_("Parar"), icons.exit_door),
    Verb.SNACK: ("{subject}", icons.coconut),
    Verb.BITE: (N_("Provar: {subject}"), icons.coconut),
    Verb.WITHDRAW: (N_("Sacar"), icons.card),
    Verb.DEPOSIT: (N_("Depositar"), icons.bank),
    Verb.KICK: (N_("Chutar"), icons.ball),
    Verb.SWIM: (N_("Nadar"), icons.waves),
    Verb.DIVE: (N_("Mergulhar"), icons.waves),
    Verb.CAST: (N_("Pescar"), icons.fish),
    Verb.HOOK: (N_("Fisgar!"), icons.fish),
    Verb.SELL: (N_("Vender: {subject}"), icons.money),
    Verb.RELEASE: (N_("Soltar"), icons.heart),
    Verb.HAIL: (N_("Pegar a jardineira"), icons.bus),
    Verb.GIVE_UP: (N_("A jardineira está vindo. Desistir"), icons.bus),
    Verb.RING: (N_("Descer"), icons.exit_door),
    Verb.RENT: (N_("Alugar a quitinete"), icons.key),
    Verb.SLEEP: (N_("Dormir até de manhã"), icons.moon),
    Verb.PEER: (N_("Olhar pela luneta"), icons.binoculars),
    Verb.WISH: (N_("Fazer um pedido"), icons.coin),
    Verb.KITE: (N_("Soltar pipa"), icons.kite),
    Verb.CALL: (N_("Ligar para o Disque-Dica"), icons.phone),
    Verb.DANCE: (N_("Dançar"), icons.music),
    Verb.TIDY: (N_("Levantar: {subject}"), icons.broom),
    Verb.GREET: (N_("Cumprimentar"), icons.wave_hand),
    Verb.BUY: (N_("Comprar: {subject}"), icons.key),
    Verb.ENTER: (N_("Dirigir: {subject}"), icons.wheel),
    Verb.LEAVE: (N_("Estacionar"), icons.exit_door),
    Verb.HONK: (N_("Buzinar"), icons.horn),
    Verb.RESCUE: (N_("Desatolar"), icons.tow),
}
_SUBJECT_ICONS = {
    "pastel": icons.pastel, "popcorn": icons.basket, "cup": icons.cup, "bicycle": icons.bicycle,
}  # fmt: skip
ICONS = *(icon for _text, icon in (*_OFFERS.values(), *PLACES.values())), *_SUBJECT_ICONS.values()

_REASONS = {
    Reason.NOTHING_HERE: N_("Nada para usar aqui. O mapa mostra os anéis de trabalho"),
    Reason.NO_MONEY: N_("Dinheiro insuficiente: custa {price}, e você tem {money}."),
    Reason.EMPTY_POCKET: N_("Você não tem dinheiro para depositar."),
    Reason.EMPTY_BANK: N_("Não há saldo para sacar."),
    Reason.AT_THE_LIMIT: N_("Não cabe mais dinheiro: o limite é R$ 999.999.999."),
    Reason.NO_UNIFORM: N_("Só sai com a skin {skin}."),
    Reason.CLOSED: N_("A barraca está fechada. Abre às 06:00."),
    Reason.NOT_RENTED: N_("Alugue a quitinete primeiro, na placa ao lado da porta."),
    Reason.TOO_SOON: N_("Cedo demais! Espere a boia afundar."),
    Reason.NOT_ON_FOOT: N_("Só dá para fazer isso em pé, em terra firme."),
}


def subject_name(subject: str) -> str:
    return _(SUBJECTS.get(subject, subject)) if subject else ""


def offer_text(offer: Offer) -> str:
    text = _(_OFFERS[offer.verb][0]).format(subject=subject_name(offer.subject))
    return f"{text} · {reais(offer.price)}" if offer.price else text


def icon_of(verb: Verb, subject: str) -> ui.IconArt:
    own = _SUBJECT_ICONS.get(subject) if verb in (Verb.SNACK, Verb.BITE, Verb.ENTER) else None
    return own or _OFFERS[verb][1]


def refusal_text(event: Refused, citizen: Citizen) -> str:
    figures = {"price": reais(event.price), "money": reais(citizen.money)}
    text = _(_REASONS[event.reason]).format(skin=subject_name(event.skin), **figures)
    if event.reason is Reason.NO_MONEY and citizen.money + citizen.bank >= event.price:
        return " ".join((text, _("Saque num caixa eletrônico.")))
    return text
