"""What heroes do for one another: rescues, and the three co-op powers."""

from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.geometry import length
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.rules.vitals import regenerate, revive


def allies_within(world: World, hero: Hero, reach: float) -> list[Hero]:
    """The other standing heroes."""
    return [
        ally
        for ally in world.standing
        if ally is not hero and length(ally.x - hero.x, ally.y - hero.y) <= reach
    ]


def link_factor(world: World, hero: Hero) -> float:
    """The factor on the hero's attack interval from Link. The group's highest rank counts."""
    allies = allies_within(world, hero, balance.COOP_RADIUS)
    return 1 - balance.LINK * max(each.rank("link") for each in (hero, *allies)) if allies else 1


def help_allies(world: World, events: Events) -> None:
    for hero in world.heroes.values():
        if hero.downed:
            _rescue(world, hero, events)
        elif hero.standing and (rank := hero.rank("bond")):
            for ally in allies_within(world, hero, balance.COOP_RADIUS):
                regenerate(world, ally, balance.BOND * rank * TICK_SECONDS)


def _rescue(world: World, fallen: Hero, events: Events) -> None:
    helpers = allies_within(world, fallen, balance.REVIVE_RADIUS)
    if not helpers:
        fallen.revival = 0.0
        return
    helper = max(helpers, key=lambda hero: hero.rank("guardian"))
    rank = helper.rank("guardian")
    fallen.revival += (1 + balance.GUARDIAN_SPEED * rank) * TICK_SECONDS / balance.REVIVE_SECONDS
    if fallen.revival > 1 - 1e-9:
        helper.rescues += 1
        share = balance.REVIVE_HEALTH + balance.GUARDIAN_HEALTH * rank
        revive(world, fallen, share, helper.seat, events)
