"""The Grimório: the shop for permanent upgrades."""

from collections.abc import Callable
from functools import partial

from fliperama import ui
from fliperama.app import App
from fliperama.ui import _, icons
from fliperama_games.arcana.progress import PROGRESS, Progress
from fliperama_games.arcana.rules.content import UNLOCKS, UPGRADES
from fliperama_games.arcana.sounds import EFFECTS
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.names import ITEM_NAMES
from fliperama_games.arcana.view.screens.parts import Option, Pips, Status, described, heading, page
from fliperama_games.arcana.view.style import GOLD, LIFE, WOUND
from fliperama_models.arcana.icons import ICONS


def grimoire_screen(app: App, on_back: Callable[[], object]) -> ui.Screen:
    status = Status(app)

    def progress() -> Progress:
        return app.profile.read(PROGRESS)

    def buy(key: str) -> None:
        if reason := progress().refusal_to_buy(key):
            short = (progress().price(key) or 0) - progress().coins
            missing = " " + _("Faltam {coins}.").format(coins=ui.number(short))
            status.refuse(explanations.refusal(reason) + missing * (reason == "too_few_coins"))
            return
        status.clear()
        app.mixer.play(EFFECTS["buy"])
        app.profile.update(PROGRESS, lambda before: before.buying(key))

    def refund() -> None:
        if not progress().invested:
            status.refuse(_("Não há melhorias para redistribuir."))
            return
        status.clear()
        app.mixer.play(EFFECTS["chest"])
        app.profile.update(PROGRESS, Progress.refunding)

    def item(key: str) -> ui.Widget:
        def price() -> str:
            coins = progress().price(key)
            return ui.number(coins) if coins else _("Completo")

        tag = ui.Row(
            Pips(lambda: progress().rank(key), len(UPGRADES[key].prices) if key in UPGRADES else 1),
            ui.Spacer(),
            ui.Icon(ICONS["coin"], 18).when(lambda: progress().price(key) is not None),
            ui.Label(
                price,
                ui.BUTTON.at(16),
                lambda: {None: GOLD, "too_few_coins": WOUND}.get(
                    progress().refusal_to_buy(key), LIFE
                ),
            ),
            gap=4,
        ).sized(1000)
        content = described(
            ui.Icon(ICONS[f"upgrade.{key}"], 46), _(ITEM_NAMES[key]), explanations.item(key), tag
        )
        option = Option(
            content,
            partial(buy, key),
            lambda: progress().price(key) is None,
            color=LIFE,
            padding=(10, 7),
        )
        option.preferred, option.sound = key == next(iter(UPGRADES)), None
        return option

    def build(size: ui.Size) -> ui.Widget:
        return page(
            app,
            size,
            _("Grimório"),
            heading(_("Melhorias")),
            ui.Grid(*map(item, UPGRADES), least=250),
            heading(_("Desbloqueios")),
            ui.Grid(*map(item, UNLOCKS), least=250),
            ui.Row(ui.Button(_("Redistribuir melhorias"), refund, icons.restart)),
            footer=ui.Column(status.label()),
            on_back=on_back,
            width=1140,
        )

    return ui.Screen("grimoire", build, on_back=on_back, dim=0.6)
