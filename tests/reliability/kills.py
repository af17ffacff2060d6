"""Kills a process that is earning progress, again and again, and checks what each kill leaves.

    python -m tests.reliability.kills store|game|maker COUNT

`store` only writes, so nearly every kill lands in a write. `game` is Mad Stick in the real app,
and `maker` a maker's game that counts in its `saved`.
"""

import json
import os
import random
import signal
import sys
import tempfile
import time
import traceback
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import fliperama as fl
from fliperama.app.app import App, Options
from fliperama.app.settings import SETTINGS
from fliperama.runs.launch import Launch
from fliperama.sim.clock import TICK_SECONDS
from fliperama.store.profile import Profile
from fliperama.testing.playing import playing
from fliperama.view.best import PROGRESS as MAKERS_PROGRESS
from fliperama_games.catalog import CATALOG
from fliperama_games.madstick.progress import PROGRESS
from fliperama_games.madstick.view.scene import StickScene
from fliperama_games.squadx.campaign import CAMPAIGN

_BYSTANDER = 1234


def only_store(profile):
    while True:
        profile.update(PROGRESS, lambda kept: replace(kept, kills=kept.kills + 1))
        profile.update(SETTINGS, lambda kept: replace(kept, muted=not kept.muted))
        yield


def play(profile):
    options = Options((160, 90), offscreen=True, mute=True, overrides={"quality": "low"})
    app = App(options, profile, CATALOG.packages)
    app.start(lambda app: StickScene(app, Launch(seed=1)))
    while True:
        app.update(0)
        app.ui.top.focus.on_press()
        session = app.session
        session.player = session.match.rules.bot(session.match.setup, "good")
        while session.running:
            app.update(8 * TICK_SECONDS)
            app.session.save()
            yield


class Counting(fl.World):
    def tick(self, player):
        self.saved["deeds"] = self.saved.get("deeds", 0) + 1


def play_a_makers_game(profile):
    with playing(fl.Game("Counting", Counting), size=(160, 90), profile=profile) as window:
        while True:
            window.app.update(TICK_SECONDS)
            window.app.session.save()
            yield


def deeds(work, profile):
    if work is play_a_makers_game:
        return json.loads(profile.read(MAKERS_PROGRESS).saved).get("deeds", 0)
    return profile.read(PROGRESS).kills


def victim(work, folder, pipe):
    """Says what it has earned, and again once that is stored."""
    profile = Profile.open(folder)
    for _ in work(profile):
        earned = deeds(work, profile)
        os.write(pipe, b"earned %d\n" % earned)
        assert profile.flush()
        os.write(pipe, b"stored %d\n" % earned)


def kill_one(work, folder, before, delay):
    """Returns the last figures that the victim gave."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            victim(work, folder, writer)
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writer)
    said = {"earned": before, "stored": before}
    with os.fdopen(reader) as lines:
        while said["earned"] == before and (words := lines.readline().split()):
            said[words[0]] = int(words[1])
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
        return said | {kind: int(number) for kind, number in map(str.split, lines)}


def kill_many(work, count, folder):
    chance, kept, mid_write = random.Random(1), 0, 0
    with closing(Profile.open(folder)) as profile:
        profile.update(CAMPAIGN, lambda campaign: replace(campaign, coins=_BYSTANDER))
    for _ in range(count):
        said = kill_one(work, folder, kept, chance.uniform(0, 0.03))
        mid_write += said["earned"] != said["stored"]
        with closing(Profile.open(folder)) as profile:
            kept = deeds(work, profile)
            # It may also have stored one more deed than it had time to tell of.
            assert said["stored"] <= kept <= said["earned"] + (1 if work is only_store else 9), said
            assert profile.read(CAMPAIGN).coins == _BYSTANDER
            assert profile.take_notices() == []
    assert not list(folder.glob("*damaged*"))
    return {"kills": count, "mid_write": mid_write, "progress": kept}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        work = {"store": only_store, "game": play, "maker": play_a_makers_game}[sys.argv[1]]
        print(json.dumps(kill_many(work, int(sys.argv[2]), Path(scratch))))
