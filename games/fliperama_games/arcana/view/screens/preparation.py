"""The screen before a solo run."""

from fliperama import ui
from fliperama.app import App, confirm_screen
from fliperama.render import Sheet
from fliperama.ui import _
from fliperama_games.arcana.progress import PROGRESS, Suspended
from fliperama_games.arcana.view.screens.parts import Act, page, start_button
from fliperama_games.arcana.view.screens.pickers import Pickers


def preparation_screen(app: App, sheet: Sheet, on_start: Act, on_back: Act) -> ui.Screen:
    pickers = Pickers(app, sheet)

    def start() -> None:
        app.profile.reload()
        if suspended := app.profile.read(PROGRESS).suspended:
            app.ui.push(_replacing_screen(app, suspended, on_start))
        else:
            on_start()

    def build(size: ui.Size) -> ui.Widget:
        # A wide, low window has the button in its title bar, to leave the curses in sight.
        squat, button = size.width >= 950 and size.height < 680, start_button(start)
        return page(
            app,
            size,
            _("Jogar solo"),
            pickers.heroes(size, squat=squat),
            pickers.abilities(),
            pickers.modes(),
            pickers.curses(),
            pickers.arsenal(),
            footer=ui.Column(pickers.status.label(), *([] if squat else [button]), gap=4),
            action=button if squat else None,
            on_back=on_back,
            width=1140,
        )

    return ui.Screen("preparation", build, on_back=on_back, dim=0.6)


def _replacing_screen(app: App, suspended: Suspended, on_start: Act) -> ui.Screen:
    def discard() -> None:
        app.profile.update(PROGRESS, lambda progress: progress.discarding(suspended))
        on_start()

    return confirm_screen(
        app,
        _("Começar outra?"),
        _("A partida suspensa será descartada. As moedas dela já estão no Grimório."),
        keep=_("Voltar"),
        discard=_("Descartar e começar"),
        on_discard=discard,
    )
