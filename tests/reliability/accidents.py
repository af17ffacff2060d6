"""What befalls a real window while a key and the mouse's button are down.

    python -m tests.reliability.accidents TITLE

The script runs between the frames of the real loop, so that it sees every one of them.
"""

import os
import subprocess
import sys
import time
from contextlib import closing

from fliperama.app import loop
from fliperama.app.app import App, Options
from fliperama.runs.launch import Launch
from fliperama.store.profile import Profile
from fliperama_games.catalog import CATALOG
from tests.support.pads import VirtualPad
from tests.support.program import PATIENCE

# Whether the rules still take the player to be steering. Recife's sight is no part of them.
STEERING = {
    "recife": lambda app, session: any(app.input.direction()),
    "horizonte": lambda app, session: session.world.body.speed > 0,
    "madstick": lambda app, session: session.world.controls.move.run != 0,
    "squadx": lambda app, session: bool(session.player.commands(session.world)),
    "arcana": lambda app, session: any(session.world.heroes[0].direction),
}
LET_GO = "keyup", "d", "mouseup", 1


def xdotool(*words):
    return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=PATIENCE)


class Accidents:
    def __init__(self, app, title):
        self.app, self._steering = app, STEERING[title]
        self.window = xdotool("search", "--name", "^Fliperama$").split()[-1]

    @property
    def session(self):
        return self.app.session

    @property
    def steering(self):
        return self._steering(self.app, self.session)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, (
                f"line {condition.__code__.co_firstlineno} never held"
            )
            yield

    def script(self):
        yield from self.until(lambda: self.app.ui.top and not self.app.loading)
        yield from self.focus()
        if not self.session:
            xdotool("key", "Return")
            yield from self.until(lambda: self.session)
        for accident in (self.resize, self.lose_focus, self.minimize, self.stall, self.unplug):
            self.session.restart()
            yield from accident()
            keys = self.app.input
            yield from self.until(lambda: not self.steering)
            assert (keys.direction(), keys.pointers_down) == ((0, 0), {}), accident.__name__
            assert self.session.running and not self.session.paused, accident.__name__
            print(accident.__name__)

    def focus(self):
        xdotool("windowfocus", "--sync", self.window)
        yield from self.until(lambda: self.app.display.focused)
        yield

    def hold(self):
        yield
        xdotool("mousemove", "--window", self.window, 240, 170, "mousedown", 1, "keydown", "d")
        yield from self.until(lambda: self.steering and self.app.input.pointers_down)

    def wait_out_a_pause(self):
        yield from self.until(lambda: self.session.paused)
        tick = self.session.match.tick
        time.sleep(0.2)
        yield from range(3)
        assert self.session.match.tick == tick

    def resume(self):
        yield from self.focus()
        xdotool("key", "Escape")
        yield from self.until(lambda: not self.session.paused)

    def resize(self):
        yield from self.hold()
        xdotool("windowsize", self.window, 520, 340)
        yield from self.until(lambda: self.app.display.size == (520, 340))
        assert self.steering
        xdotool(*LET_GO)
        yield from self.until(lambda: not self.app.input.pointers_down)

    def lose_focus(self):
        yield from self.hold()
        xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", "").split()[0])
        yield from self.wait_out_a_pause()
        xdotool("mousemove", 0, 0, *LET_GO)
        pad = VirtualPad()
        yield
        assert self.app.input.pad_layouts
        pad.tap("start").hold("face_a")  # either would resume
        yield from self.focus()
        yield from self.wait_out_a_pause()
        pad.unplug()
        yield from self.resume()

    def minimize(self):
        yield from self.hold()
        xdotool("windowunmap", "--sync", self.window, *LET_GO)
        yield from self.wait_out_a_pause()
        assert self.app.display.minimized
        xdotool("windowmap", "--sync", self.window)
        yield from self.resume()

    def stall(self):
        yield from self.hold()
        tick, keys = self.session.match.tick, " ".join(map(str, LET_GO))
        stop = f"kill -STOP {os.getpid()}; xdotool {keys}; sleep 1; kill -CONT {os.getpid()}"
        subprocess.run(["sh", "-c", stop], check=True)
        yield
        assert self.session.match.tick == tick + 1
        yield from self.until(lambda: not self.app.input.pointers_down)

    def unplug(self):
        pad = VirtualPad().tilt(1, 0).hold("dpad_right")
        yield from self.until(lambda: self.steering)
        self.app.devices.gamepads.rumble(1)
        pad.unplug()
        yield from self.wait_out_a_pause()
        yield from self.resume()


def main(name):
    options = Options((480, 320), mute=True, overrides={"quality": "low"})
    with closing(App(options, Profile.in_memory(), CATALOG.packages)) as app:
        app.start(lambda app: CATALOG.by_id[name].open(app, Launch(seed=1, flags={"fase": 1})))
        script = Accidents(app, name).script()

        def after_frame():
            app.finished |= next(script, "done") == "done"

        try:
            loop.run(app, 60, after_frame)
        finally:
            xdotool(*LET_GO)


if __name__ == "__main__":
    main(sys.argv[1])
