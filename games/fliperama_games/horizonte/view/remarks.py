"""What the townsfolk say, by topic and by the hour."""

from fliperama.ui import N_, _
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.state import Clock

NAMES = "Cida", "Bento", "Jussara", "Tião", "Luana", "Nando", "Zefa", "Davi", "Iara", "Chico", "Bia"

_GREETINGS = ((5, 12), N_("Bom dia")), ((12, 18), N_("Boa tarde")), ((18, 5), N_("Boa noite"))
_TIPS = (
    (balance.MARKET_HOURS, N_("A feira está montada, ao lado da praça. Tem pastel!")),
    (balance.BEACH_HOURS, N_("Com esse sol, está todo mundo na praia.")),
    ((16, 19.5), N_("Corra para o píer ou o mirante: vem aí o pôr do sol.")),
    (balance.BAND_HOURS, N_("Tem forró no coreto da praia até tarde!")),
    ((1.5, 6), N_("A esta hora? Só pescando. Ou dormindo.")),
)
_LINES = {
    "hello": (
        N_("{greeting}, prefeito!"),
        N_("{greeting}, seu Thallison!"),
        N_("Opa! {greeting}!"),
    ),
    "loved": (
        N_("É o nosso prefeito!"),
        N_("{greeting}! Tem o meu voto!"),
        N_("Tira uma foto comigo?"),
    ),
    "shunned": (
        N_("Hunf. Lá vem ele."),
        N_("Na próxima eleição a gente conversa."),
        N_("Nem vem."),
    ),
    "saluted": (
        N_("{greeting}, senhor!"),
        N_("Tudo em ordem por aqui!"),
        N_("Às ordens!"),
        N_("Bom serviço!"),
        N_("Que farda elegante!"),
    ),
    "scared": (N_("Ei! Olha por onde anda!"), N_("Quase me pega!"), N_("Devagar, prefeito!")),
    "rude": (N_("Que falta de educação!"), N_("E eu votei no senhor...")),
    "ghost": (N_("Quem disse isso?!"), N_("Ouviu uma voz? Credo!")),
    "time": (N_("São {time}."),),
    "fish": (N_("Peixe grande sai à noite, na ponta do píer."),),
    "food": (N_("Água de coco nos quiosques, pastel na feira."),),
    "beach": (N_("A praia fica a oeste. Dá para nadar até as boias."),),
    "music": (N_("O forró começa às 19:30, no coreto da praia."),),
    "drive": (N_("A Garagem do Sul fica ao lado da praça. Ou pegue a jardineira."),),
    "home": (N_("Alugam uma quitinete numa laje de frente para o mar."),),
    "view": (N_("Suba a estrada do morro, a leste. Que vista!"),),
    "football": (N_("Tem bola no campinho, lá no sul."),),
    "money": (N_("Os anéis pagam R$ 80, e o banco rende à meia-noite."),),
    "mayor": (N_("Prefeito bom é o que anda na rua."), N_("E o buraco da minha rua, hein?")),
    "thanks": (N_("Imagina, disponha!"), N_("Que gentileza!")),
    "well": (N_("Tudo joia! E o senhor?"), N_("Melhor agora!")),
    "where": (N_("Olhe no mapa: cada ? é um lugar que vale a visita."),),
    "bye": (N_("Até mais, prefeito!"), N_("Vá pela sombra!")),
    "other": (N_("É mesmo, é?"), N_("Pois é..."), N_("Se quiser uma dica, é só pedir.")),
}
_ANY_HOUR = "fish", "drive", "home", "view", "football", "money"


def tip(clock: Clock) -> str:
    return next(_(line) for hours, line in _TIPS if clock.is_between(*hours))


def remark(topic: str, look: int, clock: Clock) -> str:
    """`look` picks one of the ways to say it. Every other tip is one that holds all day."""
    if topic == "tip":
        if look % 2:
            return tip(clock)
        topic = _ANY_HOUR[look // 2 % len(_ANY_HOUR)]
    greeting = next(_(words) for hours, words in _GREETINGS if clock.is_between(*hours))
    lines = _LINES[topic]
    return _(lines[look % len(lines)]).format(greeting=greeting, time=clock.time_of_day)
