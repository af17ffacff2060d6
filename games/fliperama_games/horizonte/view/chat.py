"""The chat panel: its history, its field, and the server's words."""

from collections.abc import Callable

from fliperama import ui
from fliperama.mesh import Color, rgb
from fliperama.ui import N_, _, icons
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.events import Answer, Answered
from fliperama_games.horizonte.rules.state import Citizen
from fliperama_games.horizonte.view.style import THEME, WARNING, organisation_name, reais

HISTORY = 50

_SYSTEM, _ADMIN, _LOCAL = THEME.accent, THEME.highlight, rgb(0xFFFFFF)
_ACTION = rgb(0xD9B8FF)

_ANSWERS = {
    Answer.ADMIN_PANEL: N_("Painel administrativo alternado."),
    Answer.HELP: N_(
        "Comandos: /admin, /a mensagem, /level, /setlevel nome nível, /setmoney valor, "
        "/setkarma valor, /setorg organização patente, /god, /invisível, /me ação, /acenar, "
        "/dancar, /sentar, /ajuda"
    ),
    Answer.LEVEL: N_("Level {level} · {xp}/{needed} XP"),
    Answer.LEVEL_SET: N_("Level de THALLISON definido para {level}."),
    Answer.MONEY_SET: N_("Dinheiro definido para {money}."),
    Answer.KARMA_SET: N_("Karma definido para {karma}/100."),
    Answer.ORGANISATION_SET: N_("Organização definida: {organisation}."),
    Answer.GOD_ON: N_("Godmode ativado."),
    Answer.GOD_OFF: N_("Godmode desativado."),
    Answer.HIDDEN: N_("Você está invisível."),
    Answer.SHOWN: N_("Você está visível."),
    Answer.NOBODY_ELSE: N_("Não há outro jogador neste servidor local."),
    Answer.UNKNOWN: N_("Comando desconhecido: {command}. Digite /ajuda."),
}
_USAGES = {
    "a": N_("Uso: /a mensagem"),
    "me": N_("Uso: /me ação, como em /me ajeita o boné"),
    "setlevel": N_("Uso: /setlevel [nome] nível, de 1 a {most_level}"),
    "setmoney": N_("Uso: /setmoney valor, em reais inteiros de 0 a {most_money}"),
    "setkarma": N_("Uso: /setkarma valor, de 0 a 100"),
    "setorg": N_("Uso: /setorg organização patente, até {longest} letras cada, ou /setorg nenhuma"),
}


def answer_text(event: Answered, citizen: Citizen) -> str:
    template = _USAGES[event.command] if event.answer is Answer.USAGE else _ANSWERS[event.answer]
    return _(template).format(
        command=event.command[:24],
        level=citizen.level,
        xp=ui.number(citizen.xp),
        needed=ui.number(balance.xp_needed(citizen.level)),
        money=reais(citizen.money),
        karma=citizen.karma,
        organisation=" · ".join(filter(None, (organisation_name(citizen), citizen.rank))),
        most_level=balance.MAX_LEVEL,
        most_money=ui.number(balance.MAX_MONEY),
        longest=balance.MAX_NAME_LENGTH,
    )


class Chat:
    def __init__(self, send: Callable[[str], None], close: Callable[[], None]) -> None:
        self._close = close
        self.entry = ui.TextEntry(
            lambda: _("Mensagem ou /comando"),
            balance.MAX_LINE_LENGTH,
            on_send=lambda line: send(line) if line else close(),
            on_cancel=close,
        )
        self._lines: list[ui.Widget] = []
        self._history = ui.Column(gap=1, padding=(6, 2), align=ui.STRETCH, justify=ui.END)
        self._scroll = ui.Scroll(self._history).growing()
        self._add(lambda: _("[Sistema] Chat da cidade conectado."), _SYSTEM)
        self._add(lambda: _("[Admin] THALLISON entrou como DONO/PREFEITO-LÍDER."), _ADMIN)

    def hear(self, name: str, text: str, *, to_admins: bool = False) -> None:
        channel, color = ("Admin", _ADMIN) if to_admins else ("Local", _LOCAL)
        self._add(f"[{channel}] {name}: {text}", color)

    def narrate(self, text: str) -> None:
        self._add(text, _ACTION)

    def tell(self, text: str, *, refused: bool) -> None:
        self._add(f"{_('[Sistema]')} {text}", WARNING if refused else _SYSTEM)

    def panel(self) -> ui.Widget:
        close = ui.Control(ui.Icon(icons.close, 16), self._close, name=_("Fechar"))
        field = ui.Row(self.entry.growing(), close, gap=4)
        return ui.Panel(
            ui.Column(self._scroll, field, gap=3, align=ui.STRETCH),
            padding=6,
            radius=18,
            opacity=0.95,
        )

    def _add(self, text: ui.Live[str], color: Color) -> None:
        self._lines = [*self._lines, ui.Label(text, ui.SMALL.at(13), color, align=ui.START)][
            -HISTORY:
        ]
        self._history.set_children(self._lines)
        self._scroll.scroll_to_end()
