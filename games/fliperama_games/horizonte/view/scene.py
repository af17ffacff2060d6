"""Horizonte Sul RP: the player is in the city from the first frame."""

import math
from collections.abc import Iterator, Sequence

import fliperama as fl
from fliperama import ui
from fliperama.app import App, Launch, Session, TitleScene
from fliperama.mesh import Vector
from fliperama.sim import ticks_in
from fliperama.ui import _
from fliperama_games.horizonte import sounds
from fliperama_games.horizonte.contract import RULES
from fliperama_games.horizonte.keys import CHAT, CONTROLS
from fliperama_games.horizonte.rules.balance import START_MINUTE, WORKPLACES, Workplace
from fliperama_games.horizonte.rules.career import workplace_in_range
from fliperama_games.horizonte.rules.commands import Setup, Unstick
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Pose
from fliperama_games.horizonte.view import controls, words
from fliperama_games.horizonte.view.ambience import Ambience
from fliperama_games.horizonte.view.bubbles import HIMSELF, Bubbles
from fliperama_games.horizonte.view.camera import PEERING_AFTER, FollowCamera, Subject
from fliperama_games.horizonte.view.city import FIELD_OF_VIEW, City
from fliperama_games.horizonte.view.feedback import Feedback
from fliperama_games.horizonte.view.fleet import Fleet
from fliperama_games.horizonte.view.hero import Hero
from fliperama_games.horizonte.view.hud import Hud, Sheet
from fliperama_games.horizonte.view.minimap import Minimap
from fliperama_games.horizonte.view.playthings import Playthings
from fliperama_games.horizonte.view.speaker import Speaker
from fliperama_games.horizonte.view.street_life import StreetLife
from fliperama_games.horizonte.view.street_lights import StreetLights
from fliperama_games.horizonte.view.style import THEME
from fliperama_games.horizonte.view.townscape import pieces
from fliperama_models.horizonte import icons

_BODY_IN_THE_WAY = 1.1  # a camera this close would show only the back of his cap
_SHOULDERS, _EYES = 1.43, 1.7
_SIGN_TOO_NEAR = 8.0
_TELESCOPE_DEGREES = 16.0
_BUS_SIZE = 2.0, 4.6, 2.6
_SHOWN_FROM_BEHIND = Pose.CAST, Pose.KITE
_SHORT_SIGHT, _FULL_VIEW_FROM = 0.45, 40.0


class CityScene(TitleScene[World]):
    rules = RULES
    theme = THEME
    bindable = (CONTROLS,)
    sounds = sounds.SOUNDS
    session: Session[World]

    def __init__(self, app: App, launch: Launch) -> None:
        super().__init__(app, launch)
        self.city = city = City(app.display, list(pieces()))
        self.stage = city.stage
        self.life, self.hero, self.fleet = StreetLife(city), Hero(city), Fleet(city)
        self._playthings, self._lights = Playthings(city), StreetLights(city)
        self._movers = self.life, self.hero, self.fleet, self._playthings
        self._minimap = Minimap(lambda: self.session.world, lambda: self.hero.heading)
        self._seconds, self._field_of_view = 0.0, FIELD_OF_VIEW
        self._peering = False
        self.begin()

    def load(self) -> Iterator[None]:
        toasted = icons.briefcase, icons.money, icons.level, icons.shirt
        return ui.preload_glyphs((*toasted, *words.ICONS), [ui.BUTTON], "+·.,:!$", at_once=True)

    def launched_setup(self) -> Setup:
        """There is no menu, and progress lasts only for the visit."""
        flags = self.launch.flags
        return Setup(self.new_seed(), flags.get("hora", START_MINUTE), flags.get("vehicle", ""))

    def start(self, setup: Setup) -> None:
        app = self.app
        session = self.open_session(setup, self)
        world = session.world
        self.camera = FollowCamera(self.stage.camera, world.space)
        self._controls = controls.Controls(app.input, self.camera)
        for each in self._movers:
            each.follow(world)
        bubbles = Bubbles(self.stage.camera, self._head_of)
        self.hud = Hud(session, app.input, self._controls, self.camera, self._minimap, bubbles)
        speaker = Speaker(app, self.city, self.camera, world.body)
        self._ambience = Ambience(world, speaker)
        Feedback(app, speaker, world, self.hud, session.events)
        app.ui.show(self.hud.screen)

    def commands(self, world: World) -> Sequence[object]:
        return self._controls.commands(world)

    def update(self, dt: float) -> None:
        self.app.mixer.play_music(self._ambience.tune(), fade=2)
        if not self.session.paused:
            self._look_around(dt)
            self._ambience.each_frame()
        super().update(dt)

    def read_input(self, session: Session[World], dt: float) -> None:
        self._controls.play(session)
        self.hud.teach(dt)

    def draw_match(self, session: Session[World], dt: float) -> None:
        world, alpha, hero, fleet = session.world, session.alpha, self.hero, self.fleet
        self._seconds += dt
        self.hud.update(dt)
        fleet.blend(alpha, dt)
        hero.pose(feet := hero.feet(alpha), fleet.his, dt)
        self._use_telescope(world, dt)
        subject = self._subject(world, feet)
        self.camera.update(subject, dt, through_eyes=self._peering)
        hero.draw(shown=self.camera.distance > _BODY_IN_THE_WAY)
        # The short view of low quality opens up with height, or the lookout would show only fog.
        height = round(min(max(feet.z - 2, 0) / _FULL_VIEW_FROM, 1), 2)
        depth = (height if self.app.quality.light_models else 1.0) + self._peering
        sight = _SHORT_SIGHT + (1 - _SHORT_SIGHT) * depth
        east, north = self.camera.to_world(0, 32)
        self.city.attended = workplace_in_range(world.body) or _beside(self.camera.eye)
        self.city.rented = world.visit.has_flat
        focus = feet + (east, north, 0)
        self.city.draw(world.clock, self._seconds, focus, subject.anchor, depth)
        self._lights.draw(world.clock.signal, self.life.draw(alpha, sight), sight, fleet.his)
        self._lights.glow(fleet.his, fleet.draw(sight), self._seconds)
        if not self.app.quality.light_models:
            self._lights.shine(feet, fleet.his, self._seconds)
        self._playthings.draw(alpha, self._seconds, hero.place, sight)
        self.city.particles.update(dt)

    def _subject(self, world: World, feet: fl.Vec3) -> Subject:
        if not (his := self.fleet.his):
            x, y, _z = self.hero.place.at
            ground = fl.Vec3(x, y, max(feet.z, -0.6))
            ahead = self.hero.place.turned((0, -1.6 * self._peering, _EYES))
            return Subject(ground + (0, 0, _SHOULDERS), ground + ahead)
        ride = world.driving
        _width, length, height = ride.vehicle.size if ride else _BUS_SIZE
        return Subject(
            anchor=his.place.at + (0, 0, max(_SHOULDERS, height * 0.85)),
            eye=his.place.moved(his.fitting.eye).at,
            distance=4.4 + length * 1.1 + world.body.speed * 0.06,
            heading=his.place.heading,
            own=ride.entity if ride else (),
        )

    def _use_telescope(self, world: World, dt: float) -> None:
        act = world.act
        peering = act is not None and act.pose is Pose.PEER and act.ticks > PEERING_AFTER
        if peering != self._peering:
            self._peering, self.camera.heading = peering, world.body.heading + math.pi
            self.camera.elevation = 0.03 if peering or self.camera.first_person else 0.24
        wanted = _TELESCOPE_DEGREES if peering else FIELD_OF_VIEW
        if abs(wanted - self._field_of_view) > 0.01:
            self._field_of_view = ui.approach(self._field_of_view, wanted, 6, dt)
            self.city.camera.set_field_of_view(self._field_of_view)
            self._controls.zoom = FIELD_OF_VIEW / self._field_of_view

    def _head_of(self, person: int) -> Vector:
        if person == HIMSELF:
            return self.hero.place.at + (0, 0, 2.15)
        return self.life.head_of(person, self.session.alpha)

    def _look_around(self, dt: float) -> None:
        """A spectator may too."""
        keys, world = self.app.input, self.session.world
        self._controls.look(dt, self.app.ui.density, on_press=self.hud.dismiss)
        keys.wants_capture = (
            self.camera.first_person and not self.hud.open and self.app.display.focused
        )
        if keys.pressed(CHAT):
            self.hud.toggle("chat")
        if not self.session.device and world.hero and world.body.speed and not keys.pointers_down:
            self.camera.swing_behind(self.hero.heading, 1.8, dt)
        if world.act and world.act.pose in _SHOWN_FROM_BEHIND and world.act.age < ticks_in(1):
            self.camera.swing_behind(world.body.heading + 0.35, 4, dt)

    def after_tick(self) -> None:
        for each in self._movers:
            each.capture()
        self._ambience.each_tick(self.hero.footfalls)

    def finish(self, session: Session[World]) -> None:
        """A visit has no end, but a replay of one does."""
        self.app.ui.notify(_("Fim do replay."))

    def pause_rows(self) -> Sequence[ui.Widget]:
        def unfold(sheet: Sheet) -> None:  # a pad has no other way to these panels
            self.session.resume()
            self.hud.toggle(sheet)

        def unstick() -> None:
            self.session.resume()
            self.session.send(Unstick())

        rows: list[ui.Widget] = []
        if self.app.input.device in ("keyboard", "pad"):
            rows += [ui.Button(_("Painel administrativo"), lambda: unfold("admin"), icons.shield)]
            if self.hud.folded:
                rows += [
                    ui.Button(_("Meus dados"), lambda: unfold("status"), icons.money),
                    ui.Button(_("Ajuda"), lambda: unfold("help"), icons.question),
                ]
        rows.append(ui.Button(_("Desatolar"), unstick, icons.tow))
        note = _(
            "O progresso vale só para esta visita: ao sair ou recomeçar, tudo volta ao início."
        )
        return [*rows, ui.Label(note, ui.SMALL, "muted")]


def _beside(eye: fl.Vec3) -> Workplace | None:
    """The workplace whose sign would fill the camera's view."""
    near = (it for it in WORKPLACES if math.hypot(it.x - eye.x, it.y - eye.y) < _SIGN_TOO_NEAR)
    return next(near, None)


def heaviest_scene(app: App) -> CityScene:
    """Dusk has shadows, lamps and the sunset's crowd at once. The bot drives along the seafront."""
    flags = {"hora": 17 * 60 + 40, "vehicle": "patrol_car"}
    return CityScene(app, Launch(seed=1, bot=True, flags=flags))
