"""The shop: four upgrades, and the two refunds."""

from collections.abc import Callable

from fliperama.app.app import App
from fliperama.app.menus import confirm_screen
from fliperama.mesh.color import faded
from fliperama.ui import icons as shared_icons
from fliperama.ui.controls import Button, Control
from fliperama.ui.geometry import PILL, Size
from fliperama.ui.i18n import _, number
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import START, STRETCH, Column, Row
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Tile
from fliperama.ui.screen import Screen
from fliperama.ui.text import BUTTON, SMALL, TITLE
from fliperama.ui.widget import Widget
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


class _Buy(Control):
    """Gold while the player can afford it."""

    sound = None

    def __init__(self, app: App, name: UpgradeName) -> None:
        self._app, self._upgrade = app, name
        self._refused_for = 0.0
        price = Label(
            self._price, BUTTON, lambda: "on_primary" if self._affordable else "muted", wrap=False
        )
        super().__init__(Row(Icon(icons.coin, 20), price, gap=4), self._buy, padding=(8, 0))
        self.sized(92)

    @property
    def _affordable(self) -> bool:
        return self._app.profile.read(CAMPAIGN).can_buy(self._upgrade)

    def _price(self) -> str:
        price = self._app.profile.read(CAMPAIGN).price(self._upgrade)
        return _("Máx.") if price is None else number(price)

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
        return _("Faltam moedas: {count}").format(count=number(price - campaign.coins))

    def update(self, dt: float) -> bool:
        self._refused_for -= dt
        return super().update(dt)

    def paint_surface(self, painter: Painter) -> None:
        if self._affordable:
            painter.primary_button(self.rect, self.lit)
        else:
            painter.box(
                self.rect,
                faded(painter.theme.shadow, 0.7),
                radius=PILL,
                border=painter.theme.border,
            )

    def accessible_text(self) -> str:
        return _("Comprar {name}: {price}").format(
            name=_(UPGRADES[self._upgrade].name), price=self._price()
        )


def _shelf(app: App, name: UpgradeName, *, roomy: bool) -> Widget:
    entry, buy = UPGRADES[name], _Buy(app, name)

    def rank() -> int:
        return app.profile.read(CAMPAIGN).upgrades.rank(name)

    def change() -> str:
        if rank() == MAX_RANK:
            return effect_of(name, rank())
        return f"{effect_of(name, rank())} » {effect_of(name, rank() + 1)}"

    gain = Label(change, BUTTON.at(14), GAIN, align=START, wrap=False)
    note = Label(
        lambda: buy.refusal or _(entry.note),
        SMALL.at(15 if roomy else 13),
        lambda: "highlight" if buy.refusal else "muted",
        align=START,
        wrap=False,
    )
    words = Column(
        Row(
            Label(_(entry.name), BUTTON.at(20 if roomy else 17)),
            Counter(rank, BUTTON.at(17), "accent", pop=0.9),
            gap=8,
            justify=START,
        ),
        note,
        gain,
        align=STRETCH,
    )
    return Tile(
        Row(Icon(entry.icon, 56 if roomy else 42), words.growing(), buy, gap=10),
        padding=(10, 8 if roomy else 2),
    )


def _refund_screen(app: App) -> Screen:
    def confirm() -> None:
        app.profile.update(CAMPAIGN, Campaign.refunding)
        app.mixer.play(sounds.COINS)

    campaign = app.profile.read(CAMPAIGN)
    text = _(
        "Dano, Reforços e Resistência voltam a zero, e você recebe {coins} moedas. O Butim "
        "fica. Devoluções que restam: {left}."
    ).format(coins=number(campaign.refundable), left=campaign.refunds_left)
    question, keep, discard = _("Devolver melhorias?"), _("Cancelar"), _("Devolver")
    return confirm_screen(app, question, text, keep=keep, discard=discard, on_discard=confirm)


def shop_screen(app: App, on_back: Callable[[], None]) -> Screen:
    def campaign() -> Campaign:
        return app.profile.read(CAMPAIGN)

    def build(size: Size) -> Widget:
        roomy = size.width >= 900 and not size.low
        refund = Button(
            _("Devolver"), lambda: app.ui.push(_refund_screen(app)), shared_icons.restart
        )
        left = Label(
            lambda: _("Devoluções restantes: {left}").format(left=campaign().refunds_left),
            SMALL.at(14),
            "muted",
        )
        footer = Row(
            refund.when(lambda: campaign().can_refund),
            Button(_("Pronto"), on_back, primary=True).growing(),
            gap=10,
        )
        shelves = (_shelf(app, name, roomy=roomy) for name in UPGRADES)
        title = Label(_("Loja"), TITLE.at(36 if roomy else 26))
        rows = [*[title] * (size.height >= 420), *shelves, left]
        return camp_page(app, size, *rows, footer=footer, on_back=on_back)

    return Screen("shop", build, on_back=on_back)
