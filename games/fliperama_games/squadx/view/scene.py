"""Squad-X from its map, through a level, to its report; and the ways in that skip the map."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.app.session import Session, seed_for
from fliperama.app.title import Launch
from fliperama.ui import icons as shared_icons
from fliperama.ui.i18n import _
from fliperama_games.squadx import sounds
from fliperama_games.squadx.campaign import CAMPAIGN, Payout, Result
from fliperama_games.squadx.keys import CONTROLS
from fliperama_games.squadx.rules.balance import LEVELS
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.content import BOSS_NAMES, WORLDS, BossName
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.setups import arena_setup, benchmark_setup, typical_setup
from fliperama_games.squadx.title import RULES
from fliperama_games.squadx.view.arena import arena_bar
from fliperama_games.squadx.view.battlefield import Battlefield
from fliperama_games.squadx.view.bout import Bout
from fliperama_games.squadx.view.preload import preload_bosses, preload_interface
from fliperama_games.squadx.view.screens.briefing import briefing_screen
from fliperama_games.squadx.view.screens.level_map import Bookmark, map_screen
from fliperama_games.squadx.view.screens.parts import side_panel_width
from fliperama_games.squadx.view.screens.report import Choice, report_screen
from fliperama_games.squadx.view.screens.shop import shop_screen
from fliperama_games.squadx.view.style import THEME
from fliperama_games.squadx.view.tableaux import draw_camp
from fliperama_games.squadx.view.tips import Tips
from fliperama_models.squadx import icons


class SquadScene(Scene):
    """Given a setup, it plays that match outside the campaign, and stores nothing."""

    name = RULES.title
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS
    session: Session[World] | None

    def __init__(self, app: App, launch: Launch, setup: Setup | None = None) -> None:
        self._app, self._launch, self._in_campaign = app, launch, setup is None
        self.field = Battlefield(app.display)
        self.stage = self.field.stage
        self._bookmark = Bookmark(Level(app.profile.read(CAMPAIGN).next_level).world_index)
        self.bout: Bout | None = None
        self._tips = Tips()
        self._payout: Payout | None = None
        self._seconds = 0.0
        if setup is None:
            self._show_map()
        else:
            self._play(setup)

    def load(self) -> Iterator[None]:
        if self.bout is None:
            yield from self.field.load()
            yield from preload_interface()
            yield from preload_bosses()

    def update(self, dt: float) -> None:
        app = self._app
        if bout := self.bout:
            bout.update(dt)
        else:
            self._seconds += dt
            light, reduce_motion = app.quality.light_models, app.settings.reduce_motion
            draw_camp(
                self.field,
                WORLDS[self._bookmark.world],
                self._seconds,
                dt,
                covered=side_panel_width(app.ui.size) / app.ui.size.width,
                light=light,
                reduce_motion=reduce_motion,
            )
        app.mixer.play_music(bout.tune if bout else sounds.MENU)

    def _leave_match(self) -> None:
        self._app.recorder.finish()
        self.bout = self.session = None

    def _show_map(self) -> None:
        self._leave_match()
        shop = partial(self._show_shop, self._show_map)
        self._app.ui.show(map_screen(self._app, self._bookmark, on_level=self._brief, on_shop=shop))

    def _brief(self, level: Level) -> None:
        self._leave_match()
        self._bookmark.world = level.world_index
        screen = briefing_screen(
            self._app,
            level,
            on_start=partial(self._play_level, level.number),
            on_shop=partial(self._show_shop, partial(self._brief, level)),
            on_back=self._show_map,
        )
        self._app.ui.show(screen)

    def _show_shop(self, then: Callable[[], None]) -> None:
        self._leave_match()
        self._app.ui.show(shop_screen(self._app, then))

    def _play_level(self, level: int) -> None:
        make = self._app.profile.read(CAMPAIGN).setup if self._in_campaign else typical_setup
        self._play(make(seed_for(self._launch), level))

    def _fight(self, boss: BossName, bot: bool) -> None:
        self._launch = replace(self._launch, bot=bot)
        self._play(arena_setup(seed_for(self._launch), boss))

    def _play(self, setup: Setup) -> None:
        launch, footer = self._launch, None
        if setup.mode == "arena" and launch.replay is None:
            boss = BOSS_NAMES[Level(setup.level).world_index]
            footer = partial(arena_bar, boss=boss, bot=launch.bot, fight=self._fight)
        for _step in preload_interface():
            pass
        self._payout = None
        self.bout = Bout(
            self._app,
            self.field,
            launch,
            setup,
            self._tips,
            on_result=self._settle,
            on_over=self._show_report,
            on_restart=lambda: self._play(replace(setup, seed=seed_for(launch))),
            on_exit=self._exit,
            footer=footer,
        )
        self.session, self._setup = self.bout.session, setup

    def _exit(self) -> None:
        if self._in_campaign:
            self._show_map()
        else:
            self._app.leave()

    def _settle(self) -> None:
        """At once, so that closing the window during the cheers loses nothing."""
        if self._in_campaign and self.bout and self.bout.session.counts:
            result, profile = Result.of(self.bout.world), self._app.profile
            self._payout = profile.read(CAMPAIGN).payout(result)
            if result.stars:
                profile.update(CAMPAIGN, lambda campaign: campaign.settling(result))

    def _show_report(self) -> None:
        assert self.bout is not None
        world = self.bout.world
        self._app.ui.show(
            report_screen(self._app, world, self._payout, self._choices(world), self._exit)
        )

    def _choices(self, world: World) -> list[Choice]:
        level, launch, won = world.course.level, self._launch, world.outcome == "won"
        again = Choice(
            _("Repetir") if won else _("Tentar de novo"),
            lambda: self._play(replace(self._setup, seed=seed_for(launch))),
        )
        choices, upcoming = [again], level
        if won and launch.replay is None and world.course.mode == "arena":
            boss = BOSS_NAMES[(level.world_index + 1) % len(BOSS_NAMES)]
            choices.insert(0, Choice(_("Próximo chefão"), partial(self._fight, boss, launch.bot)))
        elif won and launch.replay is None and level.number < LEVELS:
            upcoming = Level(level.number + 1)
            onward = (
                partial(self._brief, upcoming)
                if self._in_campaign
                else partial(self._play_level, upcoming.number)
            )
            choices.insert(0, Choice(_("Próxima fase"), onward))
        if not self._in_campaign:
            return [*choices, Choice(_("Sair"), self._exit, shared_icons.home)]
        shop = Choice(
            _("Loja"), partial(self._show_shop, partial(self._brief, upcoming)), icons.cart
        )
        return [*choices, shop, Choice(_("Mapa"), self._exit)]


def open_title(app: App, launch: Launch) -> SquadScene:
    seed, level, boss = seed_for(launch), launch.flags.get("fase"), launch.flags.get("chefao")
    if launch.replay is not None:
        assert isinstance(launch.replay.setup, Setup)
        return SquadScene(app, launch, launch.replay.setup)
    if boss:
        return SquadScene(app, launch, arena_setup(seed, boss))
    if level or launch.bot:
        return SquadScene(app, launch, typical_setup(seed, level or 1))
    return SquadScene(app, launch)


def heaviest_scene(app: App) -> SquadScene:
    return SquadScene(app, Launch(seed=1, bot=True), benchmark_setup())
