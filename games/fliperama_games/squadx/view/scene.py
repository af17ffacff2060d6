"""Squad-X from its map, through a level, to its report; and the ways in that skip the map."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from fliperama import ui
from fliperama.app import App, Choice, Launch, Session, TitleScene
from fliperama.ui import _
from fliperama.ui import icons as shared_icons
from fliperama_games.squadx import sounds
from fliperama_games.squadx.campaign import CAMPAIGN, Payout, Result
from fliperama_games.squadx.contract import RULES
from fliperama_games.squadx.keys import CONTROLS
from fliperama_games.squadx.rules.balance import LEVELS
from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.content import BOSS_NAMES, WORLDS, BossName
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.setups import arena_setup, benchmark_setup, typical_setup
from fliperama_games.squadx.view.arena import arena_bar
from fliperama_games.squadx.view.backdrops import draw_camp
from fliperama_games.squadx.view.barricades import ending_seconds
from fliperama_games.squadx.view.battlefield import Battlefield
from fliperama_games.squadx.view.double_speed import DoubleSpeed
from fliperama_games.squadx.view.feedback import Feedback
from fliperama_games.squadx.view.hud import Hud
from fliperama_games.squadx.view.match_view import MatchView
from fliperama_games.squadx.view.messages import Messages
from fliperama_games.squadx.view.preload import preload_bosses, preload_interface
from fliperama_games.squadx.view.screens.briefing import briefing_screen
from fliperama_games.squadx.view.screens.level_map import MapPage, map_screen
from fliperama_games.squadx.view.screens.parts import side_panel_width
from fliperama_games.squadx.view.screens.report import report
from fliperama_games.squadx.view.screens.shop import shop_screen
from fliperama_games.squadx.view.steering import Steering
from fliperama_games.squadx.view.style import THEME
from fliperama_games.squadx.view.tips import TIPS
from fliperama_models.squadx import icons


class SquadScene(TitleScene[World]):
    rules = RULES
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS

    def __init__(self, app: App, launch: Launch, setup: Setup | None = None) -> None:
        super().__init__(app, launch, setup)
        self.field = Battlefield(app.display)
        self.stage = self.field.stage
        self._map_page = MapPage(Level(app.profile.read(CAMPAIGN).next_level).world_index)
        self._tips = ui.Tutorial(TIPS)
        self._payout: Payout | None = None
        self._arena_bar: Callable[[ui.Size], ui.Widget] | None = None
        self._double_speed = DoubleSpeed()
        self._repeating = False
        self._seconds = 0.0
        self.begin()

    def update(self, dt: float) -> None:
        hurried = self.session and self._repeating and self._double_speed.wanted
        super().update(2 * dt if hurried else dt)

    def load(self) -> Iterator[None]:
        if self.session is None:
            yield from self.field.load()
            yield from preload_interface()
            yield from preload_bosses()

    def launched_setup(self) -> Setup | None:
        level, boss = self.launch.flags.get("fase"), self.launch.flags.get("chefao")
        if boss:
            return arena_setup(self.new_seed(), boss)
        return typical_setup(self.new_seed(), level or 1) if level or self.launch.bot else None

    def show_menu(self) -> None:
        shop = partial(self._show_shop, self.show_menu)
        self.show(map_screen(self.app, self._map_page, on_level=self._brief, on_shop=shop))

    def draw_menu(self, dt: float) -> None:
        app = self.app
        self._seconds += dt
        draw_camp(
            self.field,
            WORLDS[self._map_page.world],
            self._seconds,
            dt,
            covered=side_panel_width(app.ui.size) / app.ui.size.width,
            light=app.quality.light_models,
            reduce_motion=app.settings.reduce_motion,
        )
        app.mixer.play_music(sounds.MENU)

    def start(self, setup: Setup) -> None:
        app, self._payout, self._arena_bar = self.app, None, None
        if setup.mode == "arena" and self.launch.replay is None:
            boss = BOSS_NAMES[Level(setup.level).world_index]
            self._arena_bar = partial(arena_bar, boss=boss, bot=self.launch.bot, fight=self._fight)
        for _step in preload_interface():
            pass
        self._steering = Steering()
        self._repeating = setup.mode == "campaign" and self._has_won(setup.level)
        waits = setup.level == 1 and not (self._repeating or self.launch.spectating)
        session = self.open_session(replace(setup, waits=waits), self._steering)
        self.view = MatchView(self.field, session.world)
        speed = self._double_speed if self._repeating else None
        self.hud = Hud(
            session, app, self.stage.camera, self._steering, self.quit_match, self._arena_bar, speed
        )
        Feedback(session.events, self.view, app.mixer)
        self._messages = Messages(session.events, session.world, self.hud, self.stage.camera, app)
        app.ui.show(self.hud.screen)

    def read_input(self, session: Session[World], dt: float) -> None:
        units_a_pixel = self.field.rig.track_units_across() / self.app.display.size[0]
        self._steering.read(self.app.input, session.world, units_a_pixel)
        if not self._messages.busy and (tip := self._tips.take(session.world)):
            self._messages.advise(tip.words(self.app.input), tip.icon)

    def release_input(self) -> None:
        self._steering.release()

    def after_tick(self) -> None:
        self.view.capture()
        self._messages.after_tick()

    def draw_match(self, session: Session[World], dt: float) -> None:
        app, light = self.app, self.app.quality.light_models
        self.view.draw(session.alpha, dt, light=light, reduce_motion=app.settings.reduce_motion)
        if session.running:
            app.mixer.play_music(sounds.BOSS if session.world.boss_in_view else sounds.LEVEL)
        else:
            app.mixer.play_music(sounds.MENU if session.finished else None)

    def pause_rows(self) -> list[ui.Widget]:
        rows: list[ui.Widget] = [ui.Button(_("Sair da fase"), self.quit_match, shared_icons.close)]
        # Both are also here, where keys and pads can reach them.
        if self._repeating:
            rows.append(self._double_speed.toggle())
        if self._arena_bar:
            rows.append(self._arena_bar(ui.Size(340, 300)))
        return rows

    def save_progress(self, session: Session[World]) -> None:
        if session.world.outcome != "running":
            result, profile = Result.of(session.world), self.app.profile
            self._payout = profile.read(CAMPAIGN).payout(result)
            if result.stars:
                profile.update(CAMPAIGN, lambda campaign: campaign.settling(result))

    def ending_seconds(self, world: World) -> float:
        return ending_seconds(world)

    def finish(self, session: Session[World]) -> None:
        card = report(self.app, session.world, self._payout, self._choices(session))
        self.show_result(card, name="report", grace=0.4)

    def _has_won(self, level: int) -> bool:
        return not self.direct and self.app.profile.read(CAMPAIGN).wins(level) > 0

    def _brief(self, level: Level) -> None:
        self._map_page.world = level.world_index
        screen = briefing_screen(
            self.app,
            level,
            self._double_speed if self._has_won(level.number) else None,
            on_start=partial(self._play_level, level.number),
            on_shop=partial(self._show_shop, partial(self._brief, level)),
            on_back=self.show_menu,
        )
        self.show(screen)

    def _show_shop(self, then: Callable[[], None]) -> None:
        self.show(shop_screen(self.app, then))

    def _play_level(self, level: int) -> None:
        make = typical_setup if self.direct else self.app.profile.read(CAMPAIGN).setup
        self.play(make(self.new_seed(), level))

    def _fight(self, boss: BossName, bot: bool) -> None:
        def switch() -> None:
            self.launch = replace(self.launch, bot=bot)
            self.play(arena_setup(self.new_seed(), boss))

        self.confirm(switch)

    def _last_open_level(self) -> int:
        """A win that did not count opens no level of the campaign."""
        return LEVELS if self.direct else self.app.profile.read(CAMPAIGN).next_level

    def _choices(self, session: Session[World]) -> list[Choice]:
        course, launch, won = session.world.course, self.launch, session.world.outcome == "won"
        choices, upcoming = [self.retry_choice(session, won=won)], course.level
        if won and launch.replay is None and course.mode == "arena":
            boss = BOSS_NAMES[(course.level.world_index + 1) % len(BOSS_NAMES)]
            choices.insert(0, Choice(_("Próximo chefão"), partial(self._fight, boss, launch.bot)))
        elif won and launch.replay is None and course.level.number < self._last_open_level():
            upcoming = Level(course.level.number + 1)
            onward = (
                partial(self._play_level, upcoming.number)
                if self.direct
                else partial(self._brief, upcoming)
            )
            choices.insert(0, Choice(_("Próxima fase"), onward))
        if self.direct:
            return [*choices, self.back_choice()]
        shop = partial(self._show_shop, partial(self._brief, upcoming))
        return [*choices, Choice(_("Loja"), shop, icons.cart), Choice(_("Mapa"), self.back)]


def heaviest_scene(app: App) -> SquadScene:
    return SquadScene(app, Launch(seed=1, bot=True), benchmark_setup())
