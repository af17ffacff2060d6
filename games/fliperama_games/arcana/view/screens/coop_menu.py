"""The co-op menu: split screen, host a room, or join one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from fliperama import ui
from fliperama.app import App
from fliperama.render import Sheet
from fliperama.ui import _, icons
from fliperama_games.arcana.rules.content import MAGES
from fliperama_games.arcana.view.problems import privacy_note
from fliperama_games.arcana.view.screens.parts import NOTE, Figure, Option, described, page
from fliperama_models.arcana.icons import ICONS


@dataclass(frozen=True)
class CoopActions:
    couch: Callable[[], object]
    host: Callable[[bool], object]
    """Given whether the room is closed."""
    browse: Callable[[], object]
    settings: Callable[[], object]


def coop_screen(
    app: App, sheet: Sheet, actions: CoopActions, on_back: Callable[[], object]
) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        roomy = not size.low and size.width >= 600

        def door(icon: str, name: str, note: str, on_press: Callable[[], object]) -> ui.Widget:
            content = described(ui.Icon(ICONS[icon], 54 if roomy else 38), name, note)
            return Option(content, on_press, padding=16 if roomy else (8, 6))

        four = (
            Figure(sheet, key, mirrored=n > 1).sized(96 if roomy else 62, 116 if roomy else 74)
            for n, key in enumerate(MAGES)
        )
        ways = ui.Grid(
            door(
                "friends",
                _("Nesta tela"),
                _("Tela dividida para 2 a 4, com controles e teclado."),
                actions.couch,
            ),
            door(
                "ping.look",
                _("Entrar em uma sala"),
                _("Pela lista, pelo código ou pelo endereço."),
                actions.browse,
            ),
            door(
                "ping.come",
                _("Criar sala aberta"),
                _("Aparece na lista: qualquer um pode entrar."),
                partial(actions.host, False),
            ),
            door(
                "lock",
                _("Criar sala fechada"),
                _("Só entra quem tiver o código."),
                partial(actions.host, True),
            ),
            least=270,
            gap=10 if roomy else 6,
        )
        return page(
            app,
            size,
            _("Cooperativo"),
            *([] if size.low else [ui.Row(*four, gap=10)]),
            ways,
            ui.Label(privacy_note(), NOTE, "muted"),
            footer=ui.Row(ui.Button(_("Nome e rede"), actions.settings, icons.gear)),
            on_back=on_back,
            width=760,
        )

    return ui.Screen("coop", build, on_back=on_back, dim=0.6)
