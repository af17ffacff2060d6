import json
import sys
from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest
from PIL import Image

from fliperama.app.flags import Flag, whole_number
from fliperama.cli.command_line import run
from fliperama.runs.replay_file import load_replay, save_replay
from fliperama_games.catalog import CATALOG
from fliperama_games.recife.contract import RULES
from fliperama_games.recife.title import TITLE
from tests.support.program import ROOT, complaints, fliperama, json_lines, texts


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a-file").write_text("not a replay")


def look(tmp_path, *arguments, **environment):
    """A screenshot from a process with no display: its pixels, and what was on screen."""
    call = *arguments, "--screenshot", "shot.png", "--inspect", "seen.json"
    finished = fliperama(*call, **environment)
    assert (finished.returncode, complaints(finished.stderr)) == (0, "")
    return np.array(Image.open("shot.png")), json.loads((tmp_path / "seen.json").read_bytes())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("recif", "unknown title or command 'recif'. Did you mean recife? Valid choices: recife"),
        ("--mute tetris", "unknown title 'tetris'. Valid choices: recife"),
        ("recife --turbo", "unknown flag '--turbo'. Valid choices: --help, --seed"),
        ("recife?turbo=1", "unknown flag '--turbo'"),
        ("recife extra", "unknown argument 'extra'"),
        ("?bot=maybe", "--bot is a switch"),
        ("--size 800", "write it as WxH"),
        ("--size 99999x600", "from 64 to 8192"),
        ("--seed abc", "'abc' is not a whole number"),
        ("--seed=-1", "from 0 to"),
        ("--lang fr", "not one of pt_BR, en"),
        ("--quality ultra", "low"),
        ("--ticks 5", "--ticks needs --screenshot"),
        ("--screenshot nowhere/shot.png", "cannot write nowhere/shot.png: No such file"),
        ("--screenshot .", "not a regular file"),
        ("recife --record a-file/round", "cannot write a-file/round"),
        ("--data-dir a-file", "a-file"),
        ("--data-dir a-file/below", "a-file/below"),
        ("sim", "sim needs a title. Valid choices: recife"),
        ("sim tetris", "Valid choices: recife"),
        ("sim recife --runs 0", "from 1 to"),
        ("sim recife --skill god", "average"),
        ("replay", "FILE"),
        ("replay missing", "cannot read missing: No such file"),
        ("replay a-file --verify", "a-file is not a Fliperama replay"),
        ("bench speed", "Valid choices: launcher, recife"),
        ("bench recife --count 5", "--count applies to crowd"),
    ],
)
def test_a_wrong_call_exits_2_with_one_line_that_names_the_cause(capsys, call, message):
    assert run(CATALOG, call.split()) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_sim_gives_the_same_hashes_in_any_process_and_run_i_uses_seed_n_plus_i():
    pooled = json_lines(
        fliperama("sim", "recife", "--seed", 5, "--runs", 3, "--json", PYTHONHASHSEED="1")
    )
    [alone] = json_lines(fliperama("sim", "recife", "--seed", 6, "--json", PYTHONHASHSEED="2"))
    assert [report["seed"] for report in pooled] == [5, 6, 7]
    assert len({report["hash"] for report in pooled}) == 3
    assert alone | {"cpu_ms_per_tick": 0} == pooled[1] | {"cpu_ms_per_tick": 0}
    assert (alone["title"], alone["ticks"], alone["outcome"]) == ("recife", 1800, "over")


def test_sim_and_verify_never_load_panda3d():
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); sys.modules['panda3d'] = None; "
        "import main; sys.exit(main.main())"
    )
    for call in ("sim recife --record r", "replay r --verify"):
        finished = fliperama(*call.split(), command=(sys.executable, "-c", script))
        assert finished.returncode == 0, finished.stderr


def test_the_sim_table_has_a_row_a_run_and_their_mean(capsys):
    assert run(CATALOG, ["sim", "Recife?runs=2&ticks=90&skill=idle&ocean=360x640"]) == 0
    header, *rows, mean, tally = (line.split() for line in capsys.readouterr().out.splitlines())
    assert header[:5] == ["seed", "outcome", "ticks", "score", "combo"]
    assert [row[:4] for row in rows] == [["1", "running", "90", "0"], ["2", "running", "90", "0"]]
    assert (mean[:2], tally) == (["mean", "90.0"], ["recife:", "2", "running"])


def test_verify_prints_what_sim_did_or_exits_1_saying_where_it_differs(capsys, tmp_path):
    run(CATALOG, ["sim", "recife", "--json", "--record", "r"])
    assert run(CATALOG, ["replay", "r", "--verify", "--json"]) == 0
    recorded, verified = map(json.loads, capsys.readouterr().out.splitlines())
    assert (verified["hash"], verified["summary"]) == (recorded["hash"], recorded["summary"])

    replay = load_replay(tmp_path / "r", {"recife": RULES})
    early = {tick: commands for tick, commands in replay.commands.items() if tick < 600}
    save_replay(replace(replay, commands=early), tmp_path / "r")
    assert run(CATALOG, ["replay", "r", "--verify"]) == 1
    assert "first differs at second 21, in table spawning, tally" in capsys.readouterr().err


def test_a_screenshot_needs_no_display_and_takes_the_url_spelling(tmp_path):
    pixels, seen = look(
        tmp_path, "recife?bot=1&seed=4&size=480x360&lang=en-US&touch=0", "--ticks", 200
    )
    [simulated] = json_lines(fliperama("sim", "recife?seed=4&ticks=200&ocean=480x360&json"))
    assert pixels.shape == (360, 480, 3)
    assert (seen["tick"], seen["summary"]) == (200, simulated["summary"])
    assert (seen["quality"], seen["device"]) == ("high", "mouse")
    assert {"POINTS", "BOT"} <= set(texts(seen))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "title", "text"),
    [
        ((), "launcher", "FLIPERAMA"),
        (("?galeria",), "gallery", "bluefish"),
        (("recife",), "recife", "Começar mergulho"),
    ],
)
def test_each_way_in_opens_its_first_screen(tmp_path, call, title, text):
    pixels, seen = look(tmp_path, *call, "--size", "640x480")
    assert (seen["title"], seen["summary"]) == (title, {})
    assert text in texts(seen)
    assert pixels.std() > 15


def test_a_title_gets_the_values_of_its_own_flags():
    launches = []

    def open_title(app, launch):
        launches.append(launch)
        return TITLE.open(app, launch)

    level = Flag(("fase", "level"), "", whole_number(1, 9), 1, "N")
    catalog = replace(CATALOG, titles=(replace(TITLE, open=open_title, play_flags=(level,)),))
    assert run(catalog, ["recife?level=7&size=64x64&screenshot=shot.png"]) == 0
    assert launches[0].flags == {"fase": 7}


@pytest.mark.slow
@pytest.mark.skipif(
    not files("panda3d").joinpath("libpandagles2.so").is_file(), reason="no GLES in this wheel"
)
@pytest.mark.parametrize(
    "call", [(), *((name, "--bot", "--seed", 1, "--ticks", 407) for name in CATALOG.by_id)]
)
def test_gles_draws_what_desktop_opengl_does(tmp_path, x_display, call):
    call = *call, "--size", "640x360", "--quality", "medium"
    desktop, _ = look(tmp_path, *call)
    gles, _ = look(tmp_path, *call, "--gles", DISPLAY=x_display)
    assert np.abs(desktop.astype(int) - gles).mean() < 1


def test_with_no_display_it_says_so_and_what_still_works():
    finished = fliperama()
    assert (finished.returncode, finished.stderr.count("\n")) == (2, 1)
    assert all(words in finished.stderr for words in ("no display", "--screenshot", "sim"))


@pytest.mark.parametrize("call", [(), ("--screenshot", "shot.png")])
def test_with_too_old_an_opengl_it_says_so_and_what_still_works(x_display, call):
    finished = fliperama(*call, DISPLAY=x_display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert finished.returncode == 2
    assert all(words in finished.stderr.splitlines()[-1] for words in ("OpenGL 3.2", "sim"))


def test_an_unwritable_default_folder_is_reported_and_play_goes_on(tmp_path):
    call = "--screenshot", "shot.png", "--inspect", "seen.json", "--size", "640x360"
    finished = fliperama(*call, XDG_DATA_HOME=str(tmp_path / "a-file"))
    assert finished.returncode == 0
    assert "Progress will not be saved" in finished.stderr
    assert "não será salvo" in (tmp_path / "seen.json").read_text("utf-8")
