"""The function keys, and the replay player."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image

from fliperama.cli.command_line import run
from fliperama.dev.collider_view import COLORS
from fliperama.runs.headless import run_bot
from fliperama.runs.launch import Launch
from fliperama.runs.live import MatchOptions
from fliperama.runs.replay_file import save_replay
from fliperama.sim.statehash import part_hashes, world_hash
from fliperama_games.catalog import CATALOG
from fliperama_games.recife.rules.commands import Setup
from tests.support.program import find_widget, fliperama
from tests.support.screens import SIZES, assert_tidy

pytestmark = pytest.mark.slow

RECIFE = CATALOG.by_id["recife"]


def opened(drive, title, launch, **options):
    flags = {flag.names[0]: flag.default for flag in title.play_flags}
    driver = drive(lambda app: title.open(app, replace(launch, flags=flags)), **options)
    while driver.app.loading:
        driver.frames(dt=0)
    return driver


@cache
def recorded(name, ticks=300):
    title = CATALOG.by_id[name]
    setup = title.setups_for(1, {flag.names[0]: flag.default for flag in title.sim_flags})[0]
    return run_bot(title.rules, "good", ticks, setup).replay


def ticks_in(driver, frames):
    before = driver.state["tick"]
    return driver.frames(frames).state["tick"] - before


def arrived(driver):
    while driver.app.addon.bar.seeker.goal is not None:
        driver.frames(dt=0)
    return driver.app.addon.bar.session.match


@pytest.mark.parametrize(
    ("name", "system", "table", "side"),
    [
        ("recife", "swim", "creatures", "prize"),
        ("horizonte", "stroll", "people", "player"),
        ("madstick", "simulate", "parts", "player"),
        ("arcana", "advance", "enemies", "player"),
        ("squadx", "march", "enemies", "player"),
    ],
)
def test_f3_shows_systems_counts_and_shapes_and_changes_nothing(drive, name, system, table, side):
    replay = recorded(name)
    driver = opened(drive, CATALOG.by_id[name], Launch(replay=replay)).frames(200)
    match, color = driver.app.session.match, np.array(COLORS[side][:3]) * 255

    def inked():
        return (np.abs(driver.picture() - color).max(axis=2) < 3).sum()

    driver.press("f3", "f5")
    for _ in range(20):
        driver.press("f6")
    driver.frames(16)
    while not driver.app.addon.overlay.due:
        driver.frames()
    with_shapes = inked()
    lines = dict(text.rpartition(" ")[::2] for text in driver.frames().texts)
    assert int(lines[table]) == len(getattr(match.world, table))
    assert {system, "regras", "desenho"} <= lines.keys()
    driver.press("f3")
    assert with_shapes > inked() + 20
    calls = driver.app.display.draw_calls(apart_from=[driver.app.addon._region])
    assert int(lines["chamadas de desenho"]) == pytest.approx(calls, abs=2)
    assert match.step is match.rules.step
    driver.press("f3", "f5").frames(80)
    assert world_hash(match.world) == replay.result.hash


def test_keys_freeze_step_and_change_speed(drive):
    driver = opened(drive, RECIFE, Launch(seed=1, bot=True))
    assert ticks_in(driver.press("f3", "f5"), 10) == 0
    tick = driver.state["tick"]
    assert driver.press("f6", "f6").frames(5).state["tick"] == tick + 2
    assert f"Parado no tick {tick + 2} · F5 continua" in driver.texts
    assert ticks_in(driver.press("f5", "f8", "f8"), 10) == 40
    assert ticks_in(driver.press(*["f7"] * 3), 10) == 5
    assert "Velocidade 1/2×" in driver.texts
    assert ticks_in(driver.press("f5", "f3"), 10) == 10
    assert list(driver.app.addon.ui.describe()) == []


def test_a_shared_match_runs_on_whatever_is_pressed(drive):
    driver = (
        opened(drive, CATALOG.by_id["recife"], Launch(seed=1)).settle().click("Começar").settle()
    )
    driver.app.scene.open_session(Setup(1), options=MatchOptions(shared=True))
    assert ticks_in(driver.press("f3", "f5", "f6", "f8", "p"), 12) == 12
    assert driver.state["screen"] == "pause"
    assert "Recomeçar" not in driver.texts
    assert driver.press("escape").state["screen"] == "play"


def test_f12_saves_what_is_on_screen_and_never_overwrites(drive, tmp_path):
    driver = opened(drive, RECIFE, Launch(seed=1, bot=True), data_dir=tmp_path, size=(400, 300))
    shown = driver.press("f12").picture()
    (first,) = (tmp_path / "screenshots").iterdir()
    assert (np.array(Image.open(first)) == shown).all()
    assert f"Foto salva em {first}" in driver.frames().texts
    driver.press("f12").picture()
    assert len(list(first.parent.iterdir())) == 2


@pytest.mark.parametrize("name", CATALOG.by_id)
def test_seeking_either_way_reaches_the_recorded_world(drive, name):
    replay = recorded(name)
    driver = opened(drive, CATALOG.by_id[name], Launch(replay=replay)).press("space")
    bar = driver.app.addon.bar
    for tick in (240, 60, 0, 270):
        bar.seek(tick)
        match = arrived(driver)
        assert (match.tick, part_hashes(match.world)) == (tick, replay.hashes[tick // 30])
        assert driver.frames(3).state["tick"] == tick
    driver.press("arrow_right")
    assert world_hash(arrived(driver).world) == replay.result.hash
    driver.frames(100).click("Voltar 5 s")
    assert part_hashes(arrived(driver).world) == replay.hashes[5]
    assert driver.settle().state["screen"] == "play"


def test_the_camera_follows_a_seek_in_a_frozen_replay(drive):
    driver = opened(drive, CATALOG.by_id["madstick"], Launch(replay=recorded("madstick")))
    driver.press("space").app.addon.bar.seek(290)
    hero, street = arrived(driver).world.hero, driver.app.scene.street
    assert abs(hero.x - street.x) < street.half_width < hero.x


def test_the_bar_is_worked_by_pointer(drive):
    driver = opened(drive, RECIFE, Launch(replay=recorded("recife"))).click("Congelar")
    x, y, width, _ = find_widget(driver.state, "Linha do tempo")["rect"]
    driver.pointer("down", x + 20, y + 20).pointer("move", x + width // 2 + 5, y + 20).frames(2)
    assert ("0:05 / 0:10" in driver.texts, driver.state["tick"]) == (True, 0)
    driver.pointer("up", x + width // 2 + 5, y + 20).frames()
    assert arrived(driver).tick == pytest.approx(153, abs=3)
    assert ticks_in(driver.click("1×").click("Reproduzir"), 10) == 20
    assert "Linha do tempo" not in driver.press("h").texts


@pytest.mark.parametrize("size", SIZES[:3], ids=str)
def test_the_bar_and_the_overlay_fit_the_window(drive, size):
    driver = opened(
        drive, CATALOG.by_id["madstick"], Launch(replay=recorded("madstick")), size=size
    )
    driver.press("f3").frames(20).app.ui.clear()
    driver.app.ui, driver.app.addon = driver.app.addon.ui, None
    assert_tidy(driver)


def test_a_replay_from_other_rules_opens_on_its_stored_result(tmp_path, capsys):
    replay, path, seen = recorded("recife"), tmp_path / "old.replay", tmp_path / "seen.json"
    save_replay(replace(replay, rules=replace(replay.rules, version=0)), path)
    finished = fliperama("replay", path, "--screenshot", tmp_path / "a.png", "--inspect", seen)
    assert finished.returncode == 0
    score = replay.result.summary["score"]
    for text in (f'"{score}"', "Partida interrompida · 0:10", "version 0 of recife's rules"):
        assert text in seen.read_text("utf-8")
    assert run(CATALOG, ["replay", str(path), "--verify"]) == 2
    said = capsys.readouterr()
    assert (f" {score} " in said.out, "cannot be re-simulated" in said.err) == (True, True)
