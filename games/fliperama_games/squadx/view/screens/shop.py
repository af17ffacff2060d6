"""The shop: four upgrades, and the two refunds."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App, confirm_screen
from fliperama.mesh import faded
from fliperama.ui import _
from fliperama.ui import icons as shared_icons
from fliperama_games.squadx import sounds
from fliperama_games.squadx.campaign import CAMPAIGN, Campaign
from fliperama_games.squadx.rules.balance import MAX_RANK
from fliperama_games.squadx.rules.commands import UpgradeName, Upgrades
from fliperama_games.squadx.view.screens.parts import camp_page
from fliperama_games.squadx.view.style import GAIN, UPGRADES
from fliperama_models.squadx import icons


def effect_of(name: UpgradeName, rank: int) -> str:
    held = Upgrades(**{str(name): rank})
    if name == "reinforcements":
        return str(held.starting_soldiers)
    factors = {
        "damage": held.damage_factor,
        "toughness": held.loss_factor,
        "loot": 1 + held.loot_percent / 100,
    }
    return f"{round(100 * factors[name])}%"


class _Buy(ui.Control):
    """The buy button, which is gold while the player can afford it."""

    sound = None

    def __init__(self, app: App, name: UpgradeName) -> None:
        self._app, self._upgrade = app, name
        self._refused_for = 0.0
        price = ui.Label(
            self._price,
            ui.BUTTON,
            lambda: "on_primary" if self._affordable else "muted",
            wrap=False,
        )
        super().__init__(ui.Row(ui.Icon(icons.coin, 20), price, gap=4), self._buy, padding=(8, 0))
        self.sized(92)

    @property
    def _affordable(self) -> bool:
        return self._app.profile.read(CAMPAIGN).can_buy(self._upgrade)

    def _price(self) -> str:
        price = self._app.profile.read(CAMPAIGN).price(self._upgrade)
        return _("Máx.") if price is None else ui.number(price)

    def _buy(self) -> None:
        name, affordable = self._upgrade, self._affordable
        self._app.mixer.play(sounds.PURCHASE if affordable else sounds.BARREL_HIT)
        if affordable:
            self._app.profile.update(CAMPAIGN, lambda campaign: campaign.buying(name))
        else:
            self._refused_for = 2.5

    @property
    def refusal(self) -> str:
        """Why the last press bought nothing, for a moment after it."""
        campaign = self._app.profile.read(CAMPAIGN)
        price = campaign.price(self._upgrade)
        if self._refused_for <= 0 or price is None:
            return ""
        return _("Faltam moedas: {count}").format(count=ui.number(price - campaign.coins))

    def update(self, dt: float) -> bool:
        self._refused_for -= dt
        return super().update(dt)

    def paint_surface(self, painter: ui.Painter) -> None:
        if self._affordable:
            painter.primary_button(self.rect, self.lit)
        else:
            painter.box(
                self.rect,
                faded(painter.theme.shadow, 0.7),
                radius=ui.PILL,
                border=painter.theme.border,
            )

    def accessible_text(self) -> str:
        return _("Comprar {name}: {price}").format(
            name=_(UPGRADES[self._upgrade].name), price=self._price()
        )


def _shelf(app: App, name: UpgradeName, *, roomy: bool) -> ui.Widget:
    entry, buy = UPGRADES[name], _Buy(app, name)

    def rank() -> int:
        return app.profile.read(CAMPAIGN).upgrades.rank(name)

    def change() -> str:
        if rank() == MAX_RANK:
            return effect_of(name, rank())
        return f"{effect_of(name, rank())} » {effect_of(name, rank() + 1)}"

    gain = ui.Label(change, ui.BUTTON.at(14), GAIN, align=ui.START, wrap=False)
    note = ui.Label(
        lambda: buy.refusal or _(entry.note),
        ui.SMALL.at(15 if roomy else 13),
        lambda: "highlight" if buy.refusal else "muted",
        align=ui.START,
        wrap=False,
    )
    words = ui.Column(
        ui.Row(
            ui.Label(_(entry.name), ui.BUTTON.at(20 if roomy else 17)),
            ui.Row(
                ui.Counter(rank, ui.BUTTON.at(17), "accent", pop=0.9),
                *[ui.Label(f"/{MAX_RANK}", ui.BUTTON.at(14), "muted", wrap=False)] * roomy,
            ),
            gap=8,
            justify=ui.START,
        ),
        note,
        gain,
        align=ui.STRETCH,
    )
    return ui.Tile(
        ui.Row(ui.Icon(entry.icon, 56 if roomy else 42), words.growing(), buy, gap=10),
        padding=(10, 8 if roomy else 2),
    )


def _refund_screen(app: App) -> ui.Screen:
    def confirm() -> None:
        app.profile.update(CAMPAIGN, Campaign.refunding)
        app.mixer.play(sounds.COINS)

    campaign = app.profile.read(CAMPAIGN)
    text = _(
        "Dano, Reforços e Resistência voltam a zero, e você recebe {coins} moedas. O Butim "
        "fica. Devoluções que restam: {left}."
    ).format(coins=ui.number(campaign.refundable), left=campaign.refunds_left)
    question, keep, discard = _("Devolver melhorias?"), _("Cancelar"), _("Devolver")
    return confirm_screen(app, question, text, keep=keep, discard=discard, on_discard=confirm)


def shop_screen(app: App, on_back: Callable[[], None]) -> ui.Screen:
    def campaign() -> Campaign:
        return app.profile.read(CAMPAIGN)

    def build(size: ui.Size) -> ui.Widget:
        roomy = size.width >= 900 and not size.low
        refund = ui.Button(
            _("Devolver"), lambda: app.ui.push(_refund_screen(app)), shared_icons.restart
        )
        left = ui.Label(
            lambda: _("Devoluções restantes: {left}").format(left=campaign().refunds_left),
            ui.SMALL.at(14),
            "muted",
        )
        footer = ui.Row(
            refund.when(lambda: campaign().can_refund),
            ui.Button(_("Pronto"), on_back, primary=True).growing(),
            gap=10,
        )
        shelves = (_shelf(app, name, roomy=roomy) for name in UPGRADES)
        title = ui.Label(_("Loja"), ui.TITLE.at(36 if roomy else 26))
        heading = title if size.height >= 420 else None
        return camp_page(app, size, *shelves, left, heading=heading, footer=footer, on_back=on_back)

    return ui.Screen("shop", build, on_back=on_back)
