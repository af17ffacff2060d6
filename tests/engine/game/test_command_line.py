"""A maker's `python main.py`: their own name, folder and languages, with every tool."""

import json
import sys

import numpy as np
import pytest
from PIL import Image

from fliperama.identity import id_from
from tests.support.makers import run_script, write_script
from tests.support.program import json_lines, texts

GAME = """
    import fliperama as fl
    from fliperama import _
    from fliperama.mesh import rgb, solids

    def tree():
        return solids.cylinder(1, 3, rgb(0x33AA33), top_radius=0)

    class Walk(fl.World):
        def start(self):
            self.x = 0.0
            self.add(fl.Box(1))
            self.after(1, self.add, tree)

        def tick(self, player):
            self.x += player.move.x

    class Look(fl.View):
        def start(self, world):
            self.hud("Hello", lambda: _("{} coins").format(2))

    fl.Game("Señor Cubo's Run", Walk, view=Look, version="2.5", OPTIONS).run()
"""
SHOT = "--size", "400x300", "--quality", "low", "--screenshot", "shot.png", "--inspect", "seen.json"


@pytest.fixture
def run(tmp_path):
    def run_game(*arguments, options="", **environment):
        script = write_script(tmp_path, GAME.replace("OPTIONS", options))
        home = {"XDG_DATA_HOME": str(tmp_path / "data"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
        return run_script(script, *arguments, cwd=tmp_path, **home, **environment)

    return run_game


def seen(folder):
    return texts(json.loads((folder / "seen.json").read_text("utf-8")))


def test_its_help_version_and_errors_are_its_own(run):
    told = run("--help").stdout
    assert told.startswith("usage: python main.py") and "Plays Señor Cubo's Run." in told
    assert "--watch" in told and "python main.py check" in told
    assert not any(word in told.lower() for word in ("fliperama", "title", "launcher", "recife"))
    assert run("--version").stdout == "senor-cubos-run 2.5\n"
    wrong = run("recife")
    assert wrong.returncode == 2 and wrong.stderr.startswith("senor-cubos-run: unknown command")


@pytest.mark.parametrize(
    ("name", "folder"),
    [("../A: b/c", "a-b-c"), ("Кубик 2", "кубик-2"), ("!!", None), (" fliperama", None)],
)
def test_a_name_makes_a_safe_folder_that_is_not_ours(name, folder):
    assert id_from(name) == folder


def test_with_no_bot_sim_plays_with_no_input_and_its_replay_verifies(run):
    [played] = json_lines(run("sim", "--json", "--record", "run.replay"))
    assert (played["title"], played["ticks"], played["summary"]) == (
        "senor-cubos-run",
        1800,
        {"x": 0},
    )
    assert (
        json_lines(run("replay", "run.replay", "--verify", "--json"))[0]["hash"] == played["hash"]
    )


@pytest.mark.slow
def test_a_lambda_bot_plays_several_runs_of_a_range_of_levels(run):
    options = "levels=3, bot=lambda world: fl.Input(move=(world.level / 4, 0))"
    runs = json_lines(
        run("sim", "--runs", 2, "--level", "2-3", "--ticks", 4, "--json", options=options)
    )
    assert [each["summary"]["x"] for each in runs] == [2, 3, 2, 3]


def test_english_needs_no_catalog_and_it_saves_in_its_own_folder(run, tmp_path):
    finished = run("--lang", "en", *SHOT, LC_MESSAGES="pt_BR.UTF-8")
    assert (finished.returncode, finished.stderr) == (0, "")
    assert seen(tmp_path) == ["Hello", "2 coins", "Pause"]
    for home in ("data", "cache"):
        assert [path.name for path in (tmp_path / home).iterdir()] == ["senor-cubos-run"]
    assert "is not one of en" in run("--lang", "pt_BR").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "shown"),
    [
        ("es_AR.UTF-8", ["¡Hola!", "2 monedas", "Pausar el juego"]),
        ("pt_PT.UTF-8", ["Hello", "2 coins", "Pausar"]),
        ("de_DE.UTF-8", ["Hello", "2 coins", "Pause"]),
    ],
)
def test_a_catalog_translates_the_makers_text_and_the_engines(run, tmp_path, system, shown):
    pairs = {"Hello": "¡Hola!", "{} coins": "{} monedas", "Pause": "Pausar el juego"}
    catalog = "".join(f'msgid "{key}"\r\nmsgstr "{text}"\r\n\r\n' for key, text in pairs.items())
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale" / "es.po").write_bytes(catalog.encode("utf-8-sig"))
    finished = run(*SHOT, options='languages=["en", "es", "pt-br"]', LC_MESSAGES=system)
    assert (finished.stderr, seen(tmp_path)) == ("", shown)


@pytest.mark.slow
def test_the_gallery_and_export_have_its_models_and_none_of_ours(run, tmp_path):
    assert run("--gallery", *SHOT[2:]).stderr == ""
    assert {"box", "tree"} <= set(seen(tmp_path)) and len(seen(tmp_path)) < 6
    assert run("export", "models").returncode == 0
    assert sorted(path.name for path in (tmp_path / "models").iterdir()) == ["box.glb", "tree.glb"]


@pytest.mark.slow
def test_a_mistake_in_a_window_is_one_message(run):
    finished = run("--bot", "--ticks", 5, *SHOT, options="bot=lambda w: fl.Input(jmup=True)")
    first, line = finished.stderr.splitlines()
    assert finished.returncode == 2 and "jmup=True" in line
    assert first.startswith("senor-cubos-run: main.py:21: there is no action 'jmup'")


@pytest.mark.slow
def test_a_real_window_has_its_title_and_icon_and_plays_by_keys(window, tmp_path):
    script = write_script(tmp_path, GAME.replace("OPTIONS", 'icon="wide.png"'))
    (tmp_path / "assets").mkdir()
    Image.fromarray(np.full((10, 20, 3), (255, 0, 0), np.uint8)).save(tmp_path / "assets/wide.png")
    flags = "--size", "400x300", "--record", "run.replay"
    game = window(*flags, command=(sys.executable, script), title="Se.*or Cubo's Run")
    name = game.run("xprop", "-id", game.id, "-f", "_NET_WM_NAME", "8x", "_NET_WM_NAME")
    assert name.startswith("_NET_WM_NAME(UTF8_STRING) = 0x53, 0x65, 0xc3, 0xb1")
    icon = game.run("xprop", "-id", game.id, "-notype", "32c", "_NET_WM_ICON").split("=")[1]
    width, height, *pixels = map(int, icon.split(","))
    assert (width, height, pixels[0], pixels[32 * 64]) == (64, 64, 0, 0xFFFF0000)
    game.xdotool("keydown", "d")
    game.wait(lambda state: state["summary"]["x"] > 10)
    game.xdotool("keyup", "d")
    game.key("Escape")
    game.click("Leave game")
    assert game.process.wait(30) == 0
    [again] = json_lines(run_script(script, "replay", tmp_path / "run.replay", "--json"))
    assert again["summary"]["x"] > 10


@pytest.mark.slow
def test_a_real_click_fires_while_the_mouse_is_captured(window, tmp_path):
    source = """
        import fliperama as fl

        class Range(fl.World):
            def start(self):
                self.hero, self.hits = self.add(fl.Capsule()), 0
                self.add(fl.Box(40, 1, 40), at=(0, 5))

            def tick(self, player):
                self.hits += player.pressed("fire") and player.target is not None

        class Eyes(fl.View):
            def start(self, world):
                self.camera.first_person(world.hero)

        fl.Game("Range", Range, view=Eyes).run()
    """
    command = sys.executable, write_script(tmp_path, source)
    game = window("--size", "400x300", command=command, title="Range")
    game.click_at(200, 150)
    before = game.wait(lambda state: state["tick"] > 20)["summary"]["hits"]
    game.xdotool("click", 1)
    game.wait(lambda state: state["summary"]["hits"] == before + 1)


@pytest.mark.parametrize("runs", ["1", "3"])
def test_an_error_in_sim_shows_the_seed_the_tick_and_only_the_makers_calls(tmp_path, runs):
    script = write_script(tmp_path, GAME.replace("OPTIONS", "").replace("player.move.x", "1 / 0"))
    failed = run_script(script, "sim", "--seed", "7", "--runs", runs, cwd=tmp_path)
    assert failed.returncode == 1
    assert "failed after tick 0 of seed 7" in failed.stderr and "self.x += 1 / 0" in failed.stderr
    assert failed.stderr.count('File "') == 1 and "ZeroDivisionError" in failed.stderr
