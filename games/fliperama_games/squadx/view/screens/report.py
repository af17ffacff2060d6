"""After a level: its stars, where each coin came from, and what thinned the squad."""

from collections.abc import Callable, Sequence

from fliperama import ui
from fliperama.app import App, Choice, result_card
from fliperama.ui import N_, _
from fliperama_games.squadx import sounds
from fliperama_games.squadx.campaign import Payout
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.view.screens.parts import UNLIT
from fliperama_games.squadx.view.style import CAUSES, LOSS
from fliperama_models.squadx import icons

_TITLES = {"won": N_("Vitória!"), "lost": N_("Derrota")}
_STAR_SECONDS = 0.35


class _Stars(ui.Widget):
    """The earned stars, which land one after another, each with a chime."""

    def __init__(self, earned: int, chime: Callable[[int], None]) -> None:
        super().__init__()
        self._earned, self._chime = earned, chime
        self._seconds, self._landed = 0.0, 0

    def update(self, dt: float) -> bool:
        self._seconds += dt
        if self._landed < min(self._earned, int(self._seconds / _STAR_SECONDS)):
            self._chime(self._landed)
            self._landed += 1
        return False

    def paint(self, painter: ui.Painter) -> None:
        (x, y), height = self.rect.centre, self.rect.height
        for n in range(3):
            side, turn = height * (1 if n == 1 else 0.8), 0.2 * (1 - n)
            place = x + (n - 1) * height, y + height * 0.1 * (n != 1)
            painter.icon(icons.gold_star, ui.Rect.around(*place, side, side), UNLIT, turn)
            if n < self._earned and (age := self._seconds / _STAR_SECONDS - n - 1) > 0:
                side *= 1 if painter.reduce_motion else ui.overshoot(age)
                painter.icon(icons.gold_star, ui.Rect.around(*place, side, side), turn=turn)


def _line(icon: ui.IconArt, text: str, amount: ui.Widget) -> ui.Widget:
    return ui.Row(
        ui.Icon(icon, 22), ui.Label(text, ui.SMALL, align=ui.START).growing(), amount, gap=8
    )


def _section(caption: str, *lines: ui.Widget) -> ui.Widget:
    heading = ui.Label(caption, ui.EYEBROW.at(12), "accent", align=ui.START)
    return ui.Tile(
        ui.Column(heading, *lines, gap=3, align=ui.STRETCH, justify=ui.START), padding=(12, 8)
    )


def _coins(world: World, payout: Payout) -> ui.Widget:
    def note(text: str) -> ui.Widget:
        return _section(_("MOEDAS"), ui.Label(text, ui.SMALL, "muted", align=ui.START))

    def earned(icon: ui.IconArt, text: str, coins: int) -> ui.Widget:
        return _line(icon, text, ui.Label(f"+{ui.number(coins)}", ui.BUTTON.at(16)))

    if world.outcome != "won" and world.course.level.number == 1:  # no coins, and no older level
        return note(_("A derrota não paga nada. Escolha os portais que dão mais soldados."))
    if world.outcome != "won":
        return note(
            _(
                "A derrota não paga nada. Reforce o esquadrão na loja, "
                "ou vença de novo uma fase antiga."
            )
        )
    cut = f" ({payout.percent}%)" if payout.percent < 100 else ""
    total = ui.Counter(lambda: payout.total, ui.NUMBER.at(24), "highlight", start=0, rate=4)
    return _section(
        _("MOEDAS"),
        earned(icons.flag, _("Recompensa") + cut, payout.reward),
        earned(icons.barrel, _("Saque dos barris") + cut, payout.loot),
        *([earned(icons.loot, _("Butim"), payout.bonus)] if payout.bonus else []),
        earned(
            icons.gold_star,
            _("Estrelas novas: {count}").format(count=payout.new_stars),
            payout.star_coins,
        ),
        _line(icons.coin, _("Total"), total),
    )


def _losses(world: World) -> ui.Widget:
    lines = [
        _line(
            CAUSES[cause].icon,
            _(CAUSES[cause].name),
            ui.Label(f"−{ui.number(count)}", ui.BUTTON.at(16), LOSS),
        )
        for cause, count in world.tally.worst_first
    ]
    return _section(
        _("BAIXAS"), *(lines or [ui.Label(_("Nenhuma baixa!"), ui.SMALL, "muted", align=ui.START)])
    )


def _verdict(world: World) -> str:
    tally = world.tally
    if world.outcome == "lost" and tally.losses:
        worst = CAUSES[tally.worst_first[0][0]]
        blame = _("O que derrubou o esquadrão: {cause}").format(cause=_(worst.name))
        return f"{blame}\n{_(worst.note)}"
    text = _("Vivos: {alive} · Abatidos: {kills}").format(
        alive=ui.number(world.squad.count), kills=ui.number(tally.kills)
    )
    if 0 < world.stars < 3:
        needed = world.course.level.star_soldiers[world.stars - 1]
        text += "\n" + _("A próxima estrela pede {count} vivos").format(count=ui.number(needed))
    return text


def report(
    app: App, world: World, payout: Payout | None, choices: Sequence[Choice]
) -> Callable[[ui.Size], ui.Widget]:
    """Returns a builder of the result card. `payout` is None if the match does not count."""
    stars = _Stars(world.stars, lambda n: app.mixer.play(sounds.STAR, pitch=sounds.STAR_PITCHES[n]))

    def build(size: ui.Size) -> ui.Widget:
        low, wide, lost = size.low, size.width >= 600, world.outcome == "lost"
        level = world.course.level
        where = (
            _("FASE {level}").format(level=level.number)
            if world.course.mode == "campaign"
            else _("ARENA")
        )
        title = ui.Label(
            _(_TITLES.get(world.outcome, N_("Fim"))),
            ui.TITLE.at(30 if low else 42),
            LOSS if lost else "highlight",
        )
        stars.sized(3 * (side := 40 if low else 68), side).when(lambda: world.stars > 0)
        heading = (
            ui.Row(title, stars, gap=12)
            if low
            else ui.Column(ui.Label(where, ui.EYEBROW, "accent"), title, stars, gap=2)
        )
        sections = [*([_coins(world, payout)] if payout else []), _losses(world)]
        body = (
            ui.Row(*(part.sized(260).growing() for part in sections), gap=8, align=ui.STRETCH)
            if wide
            else ui.Column(*sections, gap=8, align=ui.STRETCH)
        )
        verdict = ui.Label(_verdict(world), ui.SMALL.at(16), "muted")
        return result_card(size, heading, verdict, body, choices=choices, width=620)

    return build
