import json
import runpy
from dataclasses import replace

import pytest

from fliperama.app.title import Catalog
from fliperama.cli.command_line import run
from fliperama_games.launcher.home import HOME
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.difficulty_table import TABLE
from fliperama_games.squadx.title import TITLE
from fliperama_games.squadx.tools.search import is_fresh


@pytest.fixture
def fliperama(capsys):
    def call(*words):
        status = run(Catalog(HOME, (TITLE,)), list(map(str, words)))
        return status, *capsys.readouterr()

    return call


def json_lines(finished):
    status, output, complaint = finished
    assert status == 0, complaint
    return [json.loads(line) for line in output.splitlines()]


def test_sim_plays_each_level_of_a_range(fliperama):
    runs = json_lines(fliperama("sim", "squadx", "--fase", "4-5", "--runs", 2, "--json"))
    assert [(r["seed"], r["summary"]["level"]) for r in runs] == [(1, 4), (1, 5), (2, 4), (2, 5)]
    assert {"soldiers", "soldiers_lost", "stars", "x", "track_seconds"} < runs[0]["summary"].keys()
    assert runs[0]["summary"]["boss_seconds"] == 0 < runs[1]["summary"]["boss_seconds"]


def test_balance_counts_each_bots_wins_and_the_trade_offs(fliperama):
    level, total = json_lines(fliperama("balance", "--fase", 1, "--runs", 1, "--json"))
    assert level | {"level": "all"} == total
    assert (total["runs"], total["good"], total["idle"]) == (1, 1, 0)
    assert 0 < total["trade_offs"] <= total["gate_rows"]


def test_sim_can_go_without_the_shop(fliperama):
    start = "sim", "squadx", "--level", 20, "--ticks", 0, "--json"
    typical, bare = (json_lines(fliperama(*start, "--shop", s))[0] for s in ("typical", "none"))
    assert typical["summary"]["soldiers"] > bare["summary"]["soldiers"] == 4


def test_a_recorded_match_replays_to_the_same_end(fliperama, tmp_path):
    path = tmp_path / "match.replay"
    played = json_lines(fliperama("sim", "squadx", "--fase", 35, "--record", path, "--json"))
    verified = json_lines(fliperama("replay", path, "--verify", "--json"))
    assert played[0]["hash"] == verified[0]["hash"]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("squadx --chefao godzilla", "general, warlord, mech, yeti, demon"),
        ("squadx?boss=", "general, warlord, mech, yeti, demon"),
        ("squadx --fase 51", "1 to 50"),
        ("squadx --level ten", "1 to 50"),
        ("sim squadx --fase 0-3", "1 to 50"),
        ("sim squadx --fase 9-3", "3-9"),
        ("sim squadx --shop max", "typical, none"),
        ("calibrate --fase 3-", "1 to 50"),
        ("calibrate --output /no/such/folder/table.py", "cannot write"),
        ("stress --skill best", "average"),
    ],
)
def test_bad_input_lists_the_valid_choices(fliperama, words, advice):
    status, output, complaint = fliperama(*words.split())
    assert (status, output) == (2, "")
    assert advice in complaint


@pytest.mark.slow
def test_calibrating_a_level_gives_its_row_of_the_table_again(fliperama, tmp_path, monkeypatch):
    path, row = tmp_path / "table.py", TABLE[3]
    monkeypatch.setitem(TABLE, 3, replace(row, pressure=9.0))
    assert fliperama("calibrate", "--fase", 3, "--output", path)[0] == 0
    assert runpy.run_path(path)["TABLE"] == TABLE | {3: row}


@pytest.mark.slow
def test_calibration_resumes_with_the_levels_that_are_stale(fliperama, tmp_path, monkeypatch):
    path, row = tmp_path / "table.py", TABLE[2]
    monkeypatch.setitem(TABLE, 2, replace(row, samples=()))
    status, output, _ = fliperama("calibrate", "--output", path)
    assert status == 0
    assert [line.split()[0] for line in output.splitlines()] == ["level", "2", "Wrote"]
    assert runpy.run_path(path)["TABLE"][2] == row


def test_an_edited_row_or_a_changed_rule_makes_the_table_stale(monkeypatch):
    assert not is_fresh(8, replace(TABLE[8], pressure=TABLE[8].pressure * 1.05))
    monkeypatch.setattr(balance, "HOMING", 0.5)
    assert not is_fresh(8, TABLE[8])


@pytest.mark.slow
def test_the_good_bot_finishes_the_campaign_in_150_to_300_matches(fliperama):
    *levels, total = json_lines(fliperama("stress", "--json"))
    assert [level["level"] for level in levels] == list(range(1, 51))
    assert total["levels_won"] == 50
    assert 150 <= total["matches"] == total["attempts"] + total["replays"] <= 300


def test_a_bot_that_cannot_win_gives_up(fliperama):
    status, output, _ = fliperama("stress", "--skill", "idle")
    assert status == 0
    assert output.splitlines()[-1] == "0 levels won in 30 matches: 30 attempts, 0 replays"
