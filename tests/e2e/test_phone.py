"""Each title as on a phone: one finger, a small window, OpenGL ES, and few modules."""

import runpy
import sys
from contextlib import closing

import pytest
from panda3d.core import Filename, Multifile

from build_config.project import PROJECT
from fliperama.cli.new import TEMPLATES, write_project
from fliperama.packaging.staging import lay_out_assets
from fliperama.runs.replay_file import load_replay
from fliperama.store.profile import Profile
from fliperama_games.arcana.progress import PROGRESS
from tests.e2e.test_window import catch_one
from tests.support.makers import run_script
from tests.support.program import ROOT, centre, find_widget, texts

pytestmark = pytest.mark.slow

UPRIGHT, SIDEWAYS = (360, 800), (800, 360)


@pytest.fixture(scope="module")
def apk_assets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("apk")
    lay_out_assets(PROJECT, folder)
    archive = Multifile()
    archive.open_write(Filename(str(path := folder / "assets.mf")))
    for file in filter(lambda file: file.is_file(), (folder / "assets").rglob("*")):
        archive.add_subfile(str(file.relative_to(folder)), Filename.binary_filename(str(file)), 1)
    archive.close()
    return path


@pytest.fixture
def phone(window, apk_assets):
    def open_title(name, size, *flags, **options):
        command = sys.executable, str(ROOT / "tests/support/phone.py"), str(apk_assets)
        shape = "--size", "{}x{}".format(*size), "--quality", "low", "--seed", 1
        game = window(name, *shape, *flags, command=command, **options)
        assert game.state()["device"] == "touch"
        return game

    return open_title


def hold(game, start, end):
    move = "mousemove", "--window", game.id
    game.xdotool(*move, *start, "mousedown", 1, "sleep", 0.2, *move, *end)


def lift(game):
    game.xdotool("mouseup", 1)


def turn(game, size):
    game.xdotool("windowsize", game.id, *size)
    return game.wait(lambda state: state["size"] == list(size))


def tap_key(game, face):
    def key(state):
        return next((w for w in state["widgets"] if w["text"] == face and w["clickable"]), None)

    game.click_at(*centre(key(game.wait(key))))
    tick = game.state()["tick"]
    game.wait(lambda state: state["tick"] > tick + 2)


def test_recife_in_english_goes_on_when_the_phone_turns(phone):
    game = phone("recife", UPRIGHT, "--lang", "en")
    game.click("Start the dive")
    while not catch_one(game)["summary"]["score"]:
        assert game.state()["screen"] != "end"
    assert turn(game, SIDEWAYS)["summary"]["score"]
    game.wait(lambda state: any(target["x"] > 400 for target in state["targets"]))


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=str)
def test_horizonte_walks_and_types_a_command_on_the_screens_keys(phone, size):
    game = phone("horizonte", size)
    start = game.wait_for_screen("play")["summary"]["position"]
    hold(game, (80, size[1] - 80), (80, size[1] - 150))
    game.wait(lambda state: state["summary"]["position"][1] > start[1] + 2)
    lift(game)
    game.click("CHAT")
    game.click("Mensagem ou /comando")
    for face in ("/", *"setkarma", "espaço", "7", "9", "Apagar", "3", "OK"):
        tap_key(game, face)
    game.wait(lambda state: state["summary"]["karma"] == 73 and state["screen"] == "play")


def test_mad_stick_runs_by_itself_on_pandas_bullet_and_the_finger_shoots(phone):
    game = phone("madstick", SIDEWAYS)
    game.click("Jogar fase 1")
    start = game.wait_for_screen("play")["summary"]
    assert start["physics"] == "panda"
    game.wait(lambda state: state["summary"]["position"][0] > start["position"][0] + 3)
    assert {"Pular", "Rolar"} <= set(texts(game.state()))

    def shooting(state):
        hold(game, (400, 200), (480, 198))
        game.xdotool("sleep", 0.15, "mouseup", 1)
        return state["summary"]["kills"]

    game.wait(shooting, patience=90)


def test_squad_x_steers_and_back_pauses(phone):
    game = phone("squadx", UPRIGHT)
    game.click("Jogar fase 1")
    game.click("Começar")
    game.wait_for_screen("play")
    hold(game, (180, 600), (300, 600))
    game.wait(lambda state: state["summary"]["x"] > 1)
    lift(game)
    game.xdotool("click", 8)  # a mouse's Back button
    game.wait(lambda state: state["paused"])


def test_arcana_is_stored_at_once_on_going_to_the_background(phone, tmp_path):
    game = phone("arcana", UPRIGHT)
    game.click("Jogar solo")
    game.click("Começar")
    game.wait_for_screen("play")
    hold(game, (150, 500), (250, 500))
    game.wait(lambda state: state["tick"] > 60)
    lift(game)
    game.xdotool("windowfocus", game.xdotool("search", "--maxdepth", 0, "--name", "").split()[0])
    tick = game.wait(lambda state: state["paused"])["tick"]
    with closing(Profile.open(tmp_path / "data")) as profile:
        assert profile.read(PROGRESS).suspended.setup.checkpoint.run_seconds == pytest.approx(
            tick / 30
        )


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_is_started_and_steered_with_one_finger(phone, tmp_path, template):
    write_project(folder := tmp_path / "mine", "Mine", template)
    game = phone(folder / "main.py", SIDEWAYS, "--record", "run.replay", title="Mine")

    def started(state):
        if state["screen"] == "start":  # a tap can miss while the menu eases in
            game.click_at(*centre(find_widget(state, "Play")))
        return state["screen"] == "play"

    game.wait(lambda state: find_widget(state, "Play"))
    game.wait(started)
    x, y = centre(find_widget(game.wait(lambda state: state["tick"] > 15), "Stick"))
    hold(game, (x, y), (x, y + 50))
    tick = game.state()["tick"]
    game.wait(lambda state: state["tick"] > tick + 45 or state["screen"] == "result")
    lift(game)
    assert game.close() == ""
    replay = tmp_path / "run.replay"
    assert run_script(folder / "main.py", "replay", replay, "--verify").returncode == 0
    rules = runpy.run_path(str(folder / "main.py"))["game"].title.rules
    ticks = load_replay(replay, {rules.title: rules}).commands.values()
    assert any(command.stick_y < 0 for commands in ticks for command in commands)
