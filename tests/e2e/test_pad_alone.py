"""Every title, from the launcher to a result, with nothing but one of SDL's virtual pads."""

import math

import pytest

from fliperama.ui.focus import neighbor
from fliperama_games.horizonte.rules.balance import WORKPLACES
from fliperama_games.horizonte.rules.career import workplace_in_range
from fliperama_games.madstick.rules import events
from fliperama_games.madstick.rules.ballistics import aim_at
from fliperama_games.madstick.rules.state import HERO_ID
from tests.support import pads
from tests.support.driver import launcher

pytestmark = pytest.mark.slow

STEPS = {"dpad_left": (-1, 0), "dpad_right": (1, 0), "dpad_up": (0, -1), "dpad_down": (0, 1)}


class Player:
    def __init__(self, drive, model):
        self.driver = drive(launcher).settle()
        self.app, self.pad = self.driver.app, pads.plug_into(self.driver, model)

    @property
    def screen(self):
        return self.app.ui.top and self.app.ui.top.name

    @property
    def world(self):
        return self.app.session.world

    def tap(self, button):
        self.pad.tap(button)
        self.driver.frames()

    def choose(self, text):
        """Walk the focus to a control with the D-pad, and press it."""
        screen = self.app.ui.top
        routes, queue = {screen.focus: []}, [screen.focus]
        for control in queue:
            for button, way in STEPS.items():
                if (near := neighbor(control, screen.controls(), *way)) and near not in routes:
                    routes[near] = [*routes[control], button]
                    queue.append(near)
        found = [each for each in routes if text in each.accessible_text()]
        assert found, f"the D-pad reaches no {text!r} among {self.driver.texts}"
        for button in routes[found[0]]:
            self.tap(button)
        self.confirm()

    def confirm(self):
        self.tap("face_a")
        self.driver.settle()
        while self.app.loading:
            self.driver.frames(dt=0)
        self.driver.settle()

    def frames_until(self, done, seconds):
        for frame in range(seconds * 30):
            if done():
                return
            yield frame
            self.driver.frames()
        raise AssertionError(f"still on {self.screen}, at {self.driver.state['summary']}")


def test_recife(drive):
    player = Player(drive, pads.SWITCH_PRO)
    player.choose("Caça ao Recife")
    player.confirm()
    for _frame in player.frames_until(lambda: player.screen == "end", 90):
        sight = player.app.scene.cursor.tap(player.world)
        gaps = [(it["x"] - sight.x, sight.y - it["y"]) for it in player.app.scene.targets()]
        right, up = min(gaps, key=lambda gap: math.hypot(*gap), default=(0, 0))
        distance = math.hypot(right, up)
        player.pad.tilt(right / max(distance, 30), up / max(distance, 30))
        if 0 < distance < 15:
            player.pad.tap("face_a")
    assert player.world.tally.score > 300


def test_horizonte(drive):
    player, hall, fastest = Player(drive, pads.DUALSENSE), WORKPLACES[0], {}
    player.choose("Horizonte Sul RP")
    money, body = player.world.citizen.money, player.world.body
    for frame in player.frames_until(lambda: workplace_in_range(body), 30):
        running = frame >= 20
        player.pad.hold("rtrigger", 0.8 * running)
        fastest[running] = max(fastest.get(running, 0), body.speed)
        distance = math.hypot(hall.x - body.x, hall.y - body.y)
        player.pad.tilt((hall.x - body.x) / distance, (hall.y - body.y) / distance)
    assert fastest[True] > 1.3 * fastest[False] > 0
    player.pad.tilt(0, 0).release("rtrigger")
    assert any("□" in text and hall.name in text for text in player.driver.frames(10).texts)
    player.tap("face_x")
    assert player.driver.frames(150).state["summary"]["money"] > money


def test_madstick(drive):
    player, shots, rumbled = Player(drive, pads.XBOX_ONE), [], False
    player.choose("Mad Stick")
    player.confirm()
    world, pad = player.world, player.pad
    player.app.session.events.on(events.Fired, lambda it: it.figure == HERO_ID and shots.append(it))
    assert world.time_scale == 1
    pad.hold("ltrigger", 0.8)
    player.driver.frames(10)
    assert world.time_scale < 0.6
    pad.release("ltrigger").tilt(1, 0).tilt(1, 0, "right")
    for frame in player.frames_until(lambda: player.screen == "result", 300):
        hero = world.hero
        foe = min(world.enemies, key=lambda it: abs(it.x - hero.x), default=None)
        near = foe and abs(foe.x - hero.x) < 10
        pad.tilt(0 if near else math.copysign(1, foe.x - hero.x) if foe else 1, 0)
        if near:  # the stick is never let go, so that each shot is the trigger's
            aim = aim_at(hero, foe.x, foe.z + 0.3)
            pad.tilt(math.cos(aim), math.sin(aim), "right")
        if frame % 12 == 0:
            pad.tap("rtrigger" if near else "face_a")
        rumbled |= pad.motor > 0
    assert len(shots) >= world.tally.kills > 0
    assert rumbled


def test_squadx(drive):
    player, places = Player(drive, pads.DUALSHOCK_4), []
    player.choose("Squad-X")
    for _screen in ("map", "briefing"):
        if player.screen != "play":
            player.confirm()
    for frame in player.frames_until(lambda: player.screen == "report", 300):
        player.pad.tilt(math.sin(frame / 15), 0)
        places.append(player.world.squad.x)
    assert min(places) < -1 < 1 < max(places)
    assert player.world.tally.kills > 0


def test_arcana(drive):
    player, dashed = Player(drive, pads.XBOX_360), False
    player.choose("Arcana Survivors")
    player.choose("Jogar solo")
    player.choose("Começar")
    hero = player.world.heroes[0]
    for frame in player.frames_until(lambda: player.screen == "result", 900):
        player.pad.tilt(math.cos(frame / 40), math.sin(frame / 40))
        if hero.level > 2:  # he stands still, for the run to end
            player.pad.tilt(0, 0)
        if frame % 30 == 0:
            player.pad.tap("face_x" if hero.offer else "rshoulder")
        dashed |= hero.body.dash_wait > 0
    assert dashed
    assert hero.level > 2
    assert hero.kills > 0
