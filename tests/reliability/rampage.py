"""Lets the monkey loose in one place, and prints how many frames it spent on each screen.

    xvfb-run unshare -rn sh -c 'ip link set lo up; python -m tests.reliability.rampage PLACE SEED N'

It goes on until it has played N frames, some on each of the place's screens, and has left the place
once. Each way out is taken, and counted under "exits". An odd seed starts with coins to spend, and
an even one with an empty profile.
"""

import json
import runpy
import socket
import sys
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from fliperama import identity
from fliperama.app.app import App, Options
from fliperama.cli.new import TEMPLATES, write_project
from fliperama.dev.console import Console
from fliperama.dev.gallery.file_scene import FileScene
from fliperama.dev.gallery.libraries import libraries_of
from fliperama.dev.gallery.scene import GalleryScene
from fliperama.dev.inspection import describe
from fliperama.gltf.asset import read_asset
from fliperama.net.transports import network
from fliperama.runs.launch import Launch
from fliperama.runs.match import Match
from fliperama.sim.clock import TICK_SECONDS, ticks_in
from fliperama.store.profile import Profile
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.catalog import CATALOG
from fliperama_games.squadx.campaign import CAMPAIGN
from tests.reliability.guide import Guide
from tests.reliability.monkey import Monkey
from tests.support.driver import launcher
from tests.support.program import fliperama

SHARED = "play pause settings controls action binding"
SCREENS = {
    "launcher": "home settings controls action binding",
    "recife": f"start end album best_rounds {SHARED}",
    "horizonte": f"keyboard confirm {SHARED}",
    "madstick": f"start levels wardrobe result {SHARED}",
    "squadx": f"map briefing shop confirm report {SHARED}",
    "arcana": "loading menu preparation confirm daily grimoire codex figure choice result coop "
    f"challenges couch terms network rooms connecting problem lobby keyboard {SHARED}",
    "gallery": "gallery gallery_list gallery_details keyboard",
    "viewer": "viewer",
    "replay": "play pause end result report",
    **dict.fromkeys(TEMPLATES, f"start {SHARED}"),
}
FRAMES_A_SCREEN, MOST_FRAMES = 10, 20_000
_FRAMES_A_VISIT = {"replay": 60, "viewer": 100}
_ENDINGS = {"end", "result", "report", "choice"}


def opening(name, **launch):
    return lambda app: CATALOG.by_id[name].open(app, Launch(**launch))


def short_replay(title, seed):
    flags = {flag.names[0]: flag.default for flag in title.sim_flags}
    [setup] = title.setups_for(seed, flags)
    match, bot = Match(title.rules, setup, recorded=False), title.rules.bot(setup, "good")
    while match.running and match.tick < ticks_in(7):
        match.advance(bot.commands(match.world))
    return match.replay()


def catalog_for(place, folder):
    if place not in TEMPLATES:
        return CATALOG
    write_project(folder / place, "Mine", place)
    return runpy.run_path(str(folder / place / "main.py"))["game"]._catalog


def ways_in(place, seed, folder, catalog):
    if place in TEMPLATES:
        return [lambda app: catalog.titles[0].open(app, Launch(seed=seed))]
    if place == "launcher":
        return [launcher]
    if place == "gallery":
        return [lambda app: GalleryScene(app, libraries_of(CATALOG, None))]
    if place == "viewer":
        fliperama("export", "launcher", folder / "art")
        files = sorted((folder / "art").glob("*.glb"))
        return [lambda app, path=path: FileScene(app, read_asset(path)) for path in files]
    if place == "replay":
        return [opening(title.id, replay=short_replay(title, seed)) for title in CATALOG.titles]
    return [opening(place, seed=seed)]


def play_on(session, seconds, skill):
    """Random hands finish few matches, so the bot has a spell now and then."""
    if session and not session.options.shared:
        person = session.player
        if not session.launch.replay:
            session.player = session.match.rules.bot(session.match.setup, skill)
        for _ in range(ticks_in(seconds)):
            session.update(TICK_SECONDS)
            if getattr(session.world, "frozen", False):  # Arcana is offering a power
                break
        session.player = person


def rampage(place, seed, frames, folder, spent):
    rich = seed % 2
    wanted = [
        name for name in SCREENS[place].split() if rich or (place, name) != ("squadx", "confirm")
    ]
    profile = Profile.in_memory()
    for document in (PROGRESS, CAMPAIGN) if rich else ():
        profile.update(document, lambda progress: replace(progress, coins=50_000))
    options = Options((640, 360), mute=True, data_dir=folder, overrides={"quality": "low"})
    catalog = catalog_for(place, folder)
    with (
        identity.adopted(catalog.identity),
        closing(App(options, profile, catalog.packages)) as app,
    ):
        app.addon, monkey = Console(app, catalog), Monkey(app, seed)
        ways, guide = cycle(ways_in(place, seed, folder, catalog)), Guide(app, monkey.hands)
        for frame in range(max(frames, MOST_FRAMES)):
            missing = {name for name in wanted if spent[name] < FRAMES_A_SCREEN}
            if frame >= frames and not missing and spent["exits"]:
                break
            strayed = place == "launcher" and app.scene and app.scene.name != place
            visit_over = frame % _FRAMES_A_VISIT.get(place, 300) == 0
            due = visit_over and (place in _FRAMES_A_VISIT or missing)
            if app.scene is None or due or strayed:
                spent["exits"] += app.finished
                app.finished = False
                app.start(next(ways))
            elif app.ui.top and app.ui.top.name not in missing and frame % 4 == 0:
                for _ in range(5 if missing else frame % 40 == 0):
                    if app.ui.top and app.ui.top.name not in missing:
                        guide.lead(missing or {min(wanted, key=spent.__getitem__)})
            if app.ui.top:
                spent[app.ui.top.name] += 1
            monkey.frame()
            if app.scene and missing & _ENDINGS and "play" not in missing:
                play_on(app.session, 10, "good" if "choice" in missing else "idle")
                if app.session and not app.session.running:
                    monkey.hands.frames(3, dt=1)  # the last cheers
            elif "confirm" in missing and place == "horizonte" and app.session:
                if not app.session.would_lose_play(leaving=False):
                    play_on(app.session, 61, "idle")
            elif app.scene and monkey.chance.random() < 0.03:
                describe(app)
                play_on(app.session, monkey.chance.choice((0, 2, 10)), "good")


if __name__ == "__main__":
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("Arcana's online screens call public hosts: run this under `unshare -rn`")
    network.DIAL_SECONDS = 0.3  # or a call would always be cancelled before it failed
    with tempfile.TemporaryDirectory() as scratch:
        spent = Counter()
        try:
            rampage(sys.argv[1], *map(int, sys.argv[2:]), Path(scratch), spent)
        finally:
            print(json.dumps(spent))
