"""The player's name, and the servers that introduce players over the internet."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from fliperama import ui
from fliperama.app import App, confirm_screen
from fliperama.net import NAME_LENGTH, Servers, plain_name
from fliperama.ui import N_, _, icons
from fliperama_games.arcana.online.settings import ONLINE, OnlineSettings
from fliperama_games.arcana.view.screens.form import Form
from fliperama_games.arcana.view.screens.parts import NOTE, Status, heading, page


def _mask_all(text: str) -> str:
    return "•" * len(text)


def _mask_login(text: str) -> str:
    """A URL that holds `user:password@` is refused, but stays in its field to be corrected."""
    return re.sub(r"(?<=:)\S*(?=@)", lambda found: _mask_all(found[0]), text)


@dataclass(frozen=True)
class _Setting:
    caption: str
    parse: Callable[[str], object]
    example: str
    length: int = 200
    mask: Callable[[str], str] = _mask_login


_SETTINGS = {
    "name": _Setting(N_("Seu nome"), plain_name, "", NAME_LENGTH, mask=str),
    "trackers": _Setting(N_("Trackers"), Servers.parse_trackers, "wss://example.org", 800),
    "stun": _Setting(N_("Servidor STUN"), Servers.parse_stun, "stun:example.org:3478"),
    "turn": _Setting(N_("Servidor TURN"), Servers.parse_turn, "turn:example.org:3478"),
    "turn_user": _Setting(N_("Usuário do TURN"), str, ""),
    "turn_cred": _Setting(N_("Senha do TURN"), str, "", mask=_mask_all),
}


def _with(settings: OnlineSettings, key: str, value: Any) -> OnlineSettings:
    if key == "name":
        return replace(settings, name=value)
    return replace(settings, servers=replace(settings.servers, **{key: value}))


def network_screen(app: App, on_back: Callable[[], object]) -> ui.Screen:
    form, status = Form(), Status(app)
    refused: set[str] = set()

    def stored(key: str) -> str:
        settings = app.profile.read(ONLINE)
        value = settings.name if key == "name" else getattr(settings.servers, key)
        return value if isinstance(value, str) else " ".join(value)

    def store(key: str, text: str) -> None:
        setting = _SETTINGS[key]
        try:
            value = setting.parse(text)
        except ValueError:
            refused.add(key)
            words = _("{setting}: não foi salvo. Escreva como em {example}")
            status.refuse(words.format(setting=_(setting.caption), example=setting.example))
        else:
            status.clear()
            app.profile.update(ONLINE, lambda settings: _with(settings, key, value))
            lines[key].text = stored(key)

    def ask_to_restore() -> None:
        form.finish()
        servers = app.profile.read(ONLINE).servers
        if servers == Servers():
            restore()
            return
        warning = _("Os servidores que você informou serão trocados pelos padrões.")
        if servers.turn_user or servers.turn_cred:
            warning += " " + _("O usuário e a senha do TURN serão apagados.")
        question = confirm_screen(
            app,
            _("Restaurar servidores?"),
            warning,
            keep=_("Manter os meus"),
            discard=_("Apagar e restaurar"),
            on_discard=restore,
        )
        app.ui.push(question)

    def restore() -> None:
        status.clear()
        app.profile.update(ONLINE, lambda settings: replace(settings, servers=Servers()))
        fill()

    def fill() -> None:
        for key, line in lines.items():
            line.text = stored(key)

    def leave() -> None:
        refused.clear()
        form.finish()
        if not refused:
            on_back()

    def cell(key: str) -> ui.Widget:
        return ui.Column(heading(_(_SETTINGS[key].caption)), lines[key], gap=2, align=ui.STRETCH)

    def build(size: ui.Size) -> ui.Widget:
        trackers = _(
            "Ligam os jogadores pela internet. Separe com espaços; sem eles, só a rede local."
        )
        turn = _("O TURN retransmite a partida nas redes em que a ligação direta falha.")
        return page(
            app,
            size,
            _("Nome e rede"),
            cell("name"),
            cell("trackers"),
            ui.Label(trackers, NOTE, "muted", align=ui.START),
            ui.Grid(*map(cell, ("stun", "turn", "turn_user", "turn_cred")), least=280),
            ui.Label(turn, NOTE, "muted", align=ui.START),
            footer=ui.Column(
                status.label(),
                ui.Button(_("Restaurar servidores"), ask_to_restore, icons.restart),
                gap=4,
            ),
            on_back=leave,
            width=760,
        )

    lines = {
        key: form.line(lambda: _("Nenhum"), it.length, partial(store, key), mask=it.mask)
        for key, it in _SETTINGS.items()
    }
    fill()
    return ui.Screen("network", build, on_back=leave, dim=0.6)
