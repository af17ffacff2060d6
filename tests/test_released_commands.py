"""The commands and flags in the manual of 0.1.0 still work, after the changelog's upgrade steps."""

import json
import re
import shlex
import sys

import pytest
from PIL import Image

from fliperama.cli import run
from fliperama.cli.arguments import Parser
from fliperama_games.catalog import CATALOG
from tests.support.program import ROOT, fliperama, json_lines

pytestmark = pytest.mark.slow

PICTURE = "--screenshot a.png --ticks 3 --size 320x180 --quality low --mute --data-dir data"
RESULT = {"title", "seed", "ticks", "hash", "outcome", "cpu_ms_per_tick", "summary"}

SHOWN = {
    "'recife?bot=1&seed=7' --lang pt_BR --touch --fps 30": "recife",
    "horizonte --hora 18:30 --lang en": "horizonte",
    "madstick --fase 8 --fisica panda": "madstick",
    "squadx --chefao yeti --bot": "squadx",
}

SIMULATED = {
    "recife --ocean 360x640 --seed 3 --runs 2 --skill average": 2,
    "horizonte --skill idle": 1,
    "madstick --fase 11-12 --fisica panda --skill good": 2,
    "arcana --mode classic --players 2 --meta max --mare": 1,
    "squadx --fase 1-2 --shop none": 2,
}

MEASURED = (
    "bench horde --count 50 --seconds 1",
    "bench recife --seconds 1 --quality low --size 320x180",
    "netbench --seconds 5 --ping 50 --loss 2",
)

# To run these takes long, needs a display or calls other machines.
ONLY_READ = (
    "",
    "--fullscreen --gles",
    "'?galeria'",
    "squadx --gallery",
    "squadx --fase 23 --bot",
    "horizonte --time 18:30",
    "arcana --fase 4",
    *(
        f"arcana --chefao {boss}"
        for boss in ("root", "winter_king", "caldera", "matriarch", "archon", "sovereign")
    ),
    "arcana --players 2",
    "arcana --host",
    "arcana --host 0.0.0.0:4000 --players 3",
    "arcana --join 192.168.0.12:4000 --bot",
    "arcana --join 7K2MQ-9XD4B --turn turn:example.org:3478 --turn-user U --turn-cred C",
    "arcana --host --tracker wss://a.example --tracker wss://b.example --stun stun:a.example",
    "arcana --host --tracker none --stun none --turn none",
    *(f"sim arcana --mode {mode} --meta none" for mode in ("quick", "endless", "daily")),
    "sim madstick --fase 1-12 --fisica pybullet",
    "sim squadx --fase 1-30 --seed 1001 --shop typical",
    "export launcher art",
    "bench",
    *(f"bench {name}" for name in ("launcher", "gallery", "crowd", *CATALOG.by_id)),
    "soak changes",
    "soak squadx --quality low",
    "calibrate",
    "calibrate --fase 1-50 --output table.py",
    "stress --skill average --seed 1001 --json",
)


@pytest.fixture
def call(tmp_path):
    def call(line, **options):
        finished = fliperama(*shlex.split(line), cwd=tmp_path, **options)
        assert finished.returncode == 0, finished.stderr
        return finished

    return call


@pytest.mark.parametrize("line", ONLY_READ)
def test_the_call_is_still_understood(line, monkeypatch):
    class UnderstoodError(BaseException):
        pass

    def read_and_stop(parser, words, read=Parser.read):
        read(parser, words)
        raise UnderstoodError

    monkeypatch.setattr(Parser, "read", read_and_stop)
    monkeypatch.setattr("fliperama.cli.command_line.show_alert", pytest.fail)
    with pytest.raises(UnderstoodError):
        run(CATALOG, shlex.split(line))


@pytest.mark.parametrize(("line", "title"), SHOWN.items())
def test_a_title_opens_with_its_flags(line, title, call, tmp_path):
    call(f"{line} {PICTURE} --inspect seen.json")
    seen = json.loads((tmp_path / "seen.json").read_text("utf-8"))
    assert (seen["title"], seen["tick"]) == (title, 3)
    assert {"screen", "paused", "size", "summary", "widgets", "targets", "quality"} <= set(seen)
    assert Image.open(tmp_path / "a.png").size == (320, 180)


@pytest.mark.parametrize(("line", "count"), SIMULATED.items())
def test_bots_play_and_print_the_documented_fields(line, count, call):
    runs = json_lines(call(f"sim {line} --ticks 10 --json"))
    assert [(set(each) >= RESULT, each["ticks"]) for each in runs] == [(True, 10)] * count


@pytest.mark.parametrize("line", MEASURED)
def test_a_measurement_prints_one_object(line, call):
    assert len(json_lines(call(f"{line} --json"))) == 1


def test_a_recording_verifies_and_is_shown(call, tmp_path):
    [played] = json_lines(call("sim recife --ticks 40 --record run.replay --json"))
    [verified] = json_lines(call("replay run.replay --verify --json"))
    assert set(verified) >= RESULT and verified["hash"] == played["hash"]
    call(f"replay run.replay {PICTURE}")
    assert (tmp_path / "a.png").exists()


def test_models_are_exported_viewed_and_put_on_a_sheet(call, tmp_path):
    call("export recife art --force")
    call(f"view {shlex.quote(str(min(tmp_path.glob('art/*.glb'))))} {PICTURE}")
    call("recife --galeria --screenshot all.png --quality low")
    assert (tmp_path / "a.png").exists() and (tmp_path / "all.png").exists()


def test_the_example_takes_its_commands_without_its_name(call):
    example = sys.executable, str(ROOT / "examples" / "colheita.py")
    call(f"--bot --record run.replay {PICTURE}", command=example)
    assert json_lines(call("replay run.replay --verify --json", command=example))[0]["ticks"] == 3
    assert len(json_lines(call("sim --runs 2 --ticks 10 --json", command=example))) == 2


def test_the_make_targets_remain():
    targets = re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    assert {"play", "test", "dist", "dist-test", "apk", "bench", "catalogs"} <= set(targets)
