"""Steering, and the picture of a match."""

import gc
import weakref
from typing import get_args

import numpy as np
import pytest

from fliperama.render.crowd import Crowd
from fliperama.runs.headless import verify
from fliperama.runs.launch import Launch
from fliperama.runs.replay_file import load_replay
from fliperama.sim.statehash import world_hash
from fliperama_games.squadx.bot import Bot
from fliperama_games.squadx.rules import content
from fliperama_games.squadx.rules.balance import HALF_TRACK, MAX_DRAWN, MAX_SOLDIERS
from fliperama_games.squadx.rules.pieces import StretchPlan
from fliperama_games.squadx.rules.state import Cause, Vehicle
from fliperama_games.squadx.title import TITLE
from fliperama_games.squadx.view import cast, style
from fliperama_games.squadx.view.obstacles import gate_text
from fliperama_games.squadx.view.squad import heavy_ranks
from tests.games.squadx.proving_ground import add_horde, lay
from tests.games.squadx.view.playing import (
    lose,
    squadx,
    start_next_level,
    to_report,
    until,
    veteran,
    win,
    world_of,
)
from tests.support.driver import PAD
from tests.support.program import fliperama, json_lines

pytestmark = pytest.mark.slow

SMALL = 480, 360


def shown(driver, *models):
    return sum(driver.app.scene.field.figures.shown.get(model, 0) for model in models)


def pixel_of(driver, point):
    (x, y), (width, height) = driver.app.scene.stage.camera.project(point), driver.app.display.size
    return int(x * width), int(y * height)


def test_everything_in_the_rules_has_a_name_and_an_icon():
    assert set(style.CAUSES) == set(get_args(Cause))
    assert (set(style.TRAITS), set(style.STYLES)) == (set(content.TRAITS), set(content.STYLES))
    assert (len(style.WEAPONS), len(style.VEHICLES)) == (
        len(content.WEAPONS),
        len(content.VEHICLES),
    )


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)], ids=str)
def test_a_drag_is_relative_follows_the_finger_and_finishes_after_release(drive, size):
    driver = drive(squadx(fase=1), size=size)
    squad, y = world_of(driver).squad, size[1] * 0.7
    driver.pointer("down", 40, y).frames(5)
    assert squad.x == 0
    before = pixel_of(driver, (0, squad.y, 0))[0]
    driver.pointer("move", 140, y).pointer("up", 140, y).frames(2)
    released_at = squad.x
    driver.frames(30)
    assert 0 < released_at < squad.x - 0.5
    assert pixel_of(driver, (squad.x, squad.y, 0))[0] - before == pytest.approx(100, abs=15)


def test_a_drag_past_the_edge_turns_back_at_once(drive):
    driver = drive(squadx(fase=1))
    squad = world_of(driver).squad
    driver.pointer("down", 100, 500).pointer("move", 1200, 500).frames(25)
    edge = squad.x
    assert edge == pytest.approx(HALF_TRACK - squad.formation.half_width, abs=0.01)
    driver.pointer("move", 1140, 500).frames(10)
    assert squad.x < edge - 0.5


def test_keys_and_the_stick_steer_and_a_tap_between_ticks_counts(drive):
    driver = drive(squadx(fase=1))
    squad = world_of(driver).squad

    def slide(control, strength=1.0, source=0):
        before = squad.x
        driver.hold(control, strength, source).frames(4).hold(control, 0, source).frames(10)
        return squad.x - before

    full = slide("arrow_right")
    assert full > 1
    assert [slide("a"), slide("d"), slide("arrow_left")] == pytest.approx(
        [-full, full, -full], abs=0.02
    )
    assert slide("left_stick_right", 0.5, PAD) == pytest.approx(full / 2, abs=0.25)
    before = squad.x
    driver.hold("d").hold("d", 0).frames(40, dt=1 / 240)
    assert squad.x > before + 0.3


@pytest.mark.parametrize("size", [(360, 640), (500, 500), (640, 360), (1260, 360)], ids=str)
def test_the_whole_track_the_squad_and_the_boss_are_in_view(drive, size):
    driver = until(drive(squadx(chefao="demon"), size=size), lambda world: world.boss.awake)
    world, camera = world_of(driver), driver.app.scene.stage.camera
    rear = world.squad.y - world.squad.formation.depth
    corners = [(x, y, 0) for x in (-HALF_TRACK, HALF_TRACK) for y in (world.squad.y, rear)]
    assert all(camera.project(point) for point in (*corners, (0, world.boss.y, 6.7)))


def test_a_gate_is_drawn_where_it_stands_and_crossing_it_is_reported(drive):
    driver = until(
        drive(squadx(fase=2), size=SMALL), lambda world: world.gates[0].y - world.squad.y < 8
    )
    world = world_of(driver)
    gate = next(gate for gate in world.gates if not gate.harmful)
    x, y = pixel_of(driver, (gate.x - gate.half_width * 0.75, gate.y, 0.3))
    red, _green, blue = driver.picture()[y, x]
    assert blue > red + 60
    world.barrels.clear()  # one has soldiers on top
    world.squad.target_x, before = gate.x, world.squad.count
    until(driver, lambda world: gate not in world.gates).frames(12)
    after = gate.applied_to(before)
    assert f"Portal {gate_text(gate)}: {before} » {after}" in driver.texts
    assert str(after) in driver.texts
    assert shown(driver, *cast.SOLDIERS) == after


def test_past_180_heavy_troopers_stand_for_the_rest_and_the_true_count_shows(drive):
    driver, heavies = drive(squadx(fase=1)), []
    for count in (MAX_DRAWN, 200, 300, MAX_SOLDIERS):
        world_of(driver).squad.count = count
        heavies.append(shown(driver.frames(2), cast.HEAVY_TROOPER))
        soldiers = shown(driver, *cast.PACKED_SOLDIERS, cast.BURIED_SOLDIER)
        assert 140 < soldiers + heavies[-1] <= MAX_DRAWN
    assert heavies == [0, 2, 8, 10]
    assert "99.999" in driver.frames(40).texts
    assert heavy_ranks(330).sum() < heavy_ranks(500).sum() < heavy_ranks(1000).sum()


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_vehicles_stay_in_view_at_both_edges(drive, size):
    driver = drive(squadx(fase=2), size=size)
    squad, camera = world_of(driver).squad, driver.app.scene.stage.camera
    squad.count, squad.vehicles = 400, [Vehicle(900 + n, 1, 0, 0) for n in range(4)]
    for squad.target_x in (-4.5, 4.5):
        driver.frames(30)
        corners = [(x, y) for x in (-0.65, 0.65) for y in (-1.1, 1.1)]
        assert all(
            camera.project((it.x + x, it.y + y, 0)) for it in squad.vehicles for x, y in corners
        )


def test_the_wind_is_not_undone_by_a_finger_that_rests_on_the_screen(drive):
    driver = drive(squadx(fase=2))
    world = lay(world_of(driver), 0, StretchPlan("wind", 0, 30, 1))
    driver.pointer("down", 600, 500).frames(30).pointer("move", 601, 500).frames(8)
    assert world.squad.x > 1.8


def test_the_first_level_waits_then_teaches_one_thing_at_a_time(drive):
    driver = start_next_level(drive(squadx(), size=SMALL))
    world, hint = world_of(driver), "O esquadrão atira sozinho"
    assert hint in driver.frames(300).texts
    assert (world.gates[0].y - world.squad.y, world.tally.peak_soldiers) == (pytest.approx(9), 4)
    driver.hold("d").frames(8).hold("d", 0)
    driver.app.session.player, seen = Bot(driver.app.session.match.setup, "good"), set()
    while world.progress < 0.4:
        toasts = [toast.text for toast in driver.frames(dt=0.2).app.scene.hud.toasts.children]
        assert len(toasts) + (hint in driver.texts) <= 1
        seen.update(toasts)
    assert "Fique de frente para a horda: o tiro vai reto" in seen


def test_a_hordes_badge_changes_colour_and_shape_with_what_it_would_cost(drive):
    driver = drive(squadx(fase=1), size=SMALL).frames(80)
    world, pictures = add_horde(world_of(driver), 48, zombie=75), {}
    for world.squad.count in (900, 150, 20):
        picture = driver.frames(8).picture()
        pictures[driver.app.scene.hud.horde_badge.forecast.danger] = picture
    for danger, color in (("safe", 0x27B857), ("costly", 0xFFB01F), ("deadly", 0xE5183C)):
        paint = [color >> 16, color >> 8 & 255, color & 255]
        pixels = {
            name: (abs(each - paint).max(axis=2) < 4).sum() for name, each in pictures.items()
        }
        assert pixels.pop(danger) > 80 + max(pixels.values())


@pytest.mark.parametrize("stars", [1, 2, 3])
def test_the_survivors_break_a_barricade_for_each_star_before_the_report(drive, stars):
    driver = drive(squadx(fase=4), size=SMALL)
    win(driver, (1, *world_of(driver).course.level.star_soldiers)[stars - 1])
    barricades = driver.app.scene.view.barricades
    while driver.state["screen"] == "play":
        driver.frames(dt=0.2)
    assert (len(barricades.broken_at), barricades.charging) == (stars, False)


def test_only_a_level_that_was_won_can_be_played_at_double_speed(drive):
    driver = start_next_level(drive(squadx(), profile=veteran(4)))
    assert "Velocidade dupla" not in driver.texts
    to_report(win(driver)).frames(15).click("Repetir").frames(15)
    ticks = []
    for _press in range(3):
        before = driver.state["tick"]
        ticks.append(driver.frames(20).state["tick"] - before)
        driver.click("Velocidade dupla")
    assert ticks == [20, 40, 20]
    assert "Velocidade dupla" in driver.press("escape").frames(2).texts


@pytest.mark.parametrize("boss", content.BOSS_NAMES)
def test_a_second_fights_attack_is_explained_and_marked(drive, boss):
    driver = drive(squadx(bot=True, fase=10 + 10 * content.BOSS_NAMES.index(boss)), size=SMALL)
    world = world_of(driver)
    world.beats_placed, world.squad.y, world.squad.count = 99, world.course.length, 100
    until(driver, lambda world: world.boss.attacks == 2).frames(3)
    assert style.SECOND_ATTACKS[boss].in_words() in driver.texts
    assert shown(driver, cast.DANGER_STRIP)


def test_enemies_fall_before_they_go(drive):
    driver = until(drive(squadx(bot=True, chefao="general")), lambda world: world.tally.kills)
    world, models = world_of(driver), (*cast.ENEMIES, *cast.FAR_ENEMIES)
    assert shown(driver, *models) == len(world.enemies) + world.tally.kills
    world.enemies.remove(np.ones(len(world.enemies), bool))
    assert shown(driver.frames(30), *models) == 0


@pytest.mark.parametrize("boss", content.BOSS_NAMES)
def test_each_boss_has_its_bar_its_advice_and_a_warning_on_the_ground(drive, boss):
    driver = drive(squadx(chefao=boss), size=(640, 360))
    until(driver, lambda world: world.zones or world.kegs).frames(8)
    world, entry = world_of(driver), style.BOSSES[boss]
    assert {entry.name, entry.note} <= set(driver.texts)
    assert shown(driver, driver.app.scene.field.region.boss) == 1
    threat = (world.zones or world.kegs)[0]
    x, y = pixel_of(driver, (threat.x, threat.y - 2 * bool(world.kegs), 0))
    marked = driver.picture()
    world.zones, world.kegs = [], []
    change = (marked - driver.frames(dt=0).picture())[y - 5 : y + 6, x - 5 : x + 6]
    red, green, _blue = change.mean(axis=(0, 1))
    assert np.abs(change).mean() > 25
    assert (red > green + 25) == (boss != "yeti")


def test_the_map_keeps_the_worlds_that_it_has_shown_and_a_match_only_its_own(drive):
    driver = drive(squadx(), size=SMALL, profile=veteran(25)).settle()
    field, meshes = driver.app.scene.field, {}
    for _page in range(2 * len(content.WORLDS)):
        models = field.region.skyline, *field.region.stretches, field.region.boss
        seen = meshes.setdefault(field.region.world, [weakref.ref(m.light_mesh) for m in models])
        assert [mesh() for mesh in seen] == [model.light_mesh for model in models]
        driver.click("Próximo mundo").frames(2)
    start_next_level(driver)
    del models
    gc.collect()
    assert [world for world, seen in meshes.items() if any(mesh() for mesh in seen)] == ["city"]


def test_no_frame_of_a_level_builds_a_mesh(drive, monkeypatch):
    driver = drive(squadx(bot=True, fase=5), size=SMALL).frames(2)
    built = []
    monkeypatch.setattr(Crowd, "build", lambda crowd, detail: built.append(crowd.model.key))
    world = world_of(driver)
    for _frame in range(600):
        world.squad.count = 400 * (world.outcome == "running")
        driver.frames(dt=0.2)
    assert (world.boss.phase, built) == ("dead", [])


def test_the_worlds_look_nothing_alike(drive):
    driver, colors = drive(squadx(), size=SMALL), []
    for level in range(1, 50, 10):
        driver.app.scene._play_level(level)
        colors.append(np.median(driver.frames(2).picture()[120:, :100], axis=(0, 1)))
    apart = np.linalg.norm(np.array(colors)[:, None] - colors, axis=2)
    assert apart[np.triu_indices(5, 1)].min() > 50


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_benchmarks_scene_draws_everyone_and_changes_nothing(drive, quality):
    driver = drive(TITLE.open_heaviest, size=SMALL, quality=quality).frames(100)
    world = world_of(driver)
    before = world_hash(world)
    driver.frames(3, dt=0).picture()
    assert shown(driver, *cast.ENEMIES, *cast.FAR_ENEMIES, *cast.BURIED_ENEMIES) >= 300
    assert world_hash(world) == before


def test_a_steered_match_verifies_and_is_watched_to_the_same_end(drive, tmp_path):
    path = tmp_path / "match.replay"
    driver = drive(squadx(fase=1), record=path).hold("d").frames(8).hold("d", 0)
    driver.pointer("down", 600, 500).pointer("move", 420, 500).frames(140)
    played = driver.state["summary"]
    driver = drive(squadx())
    replay = load_replay(path, {"squadx": TITLE.rules})
    assert verify(replay)[1] is None
    driver = drive(lambda app: TITLE.open(app, Launch(replay=replay))).hold("a").frames(160)
    assert (driver.state["summary"], "REPLAY" in driver.texts) == (played, True)
    assert "Fim" in to_report(driver).texts


def test_reduced_motion_keeps_the_camera_still_under_a_blow(drive):
    for reduce_motion in (False, True):
        driver = drive(squadx(fase=1), reduce_motion=reduce_motion)
        lose(driver, mine=1).app.scene.field.rig.shake.hit(0.5)
        places = {driver.frames().app.scene.stage.camera.node.get_x() for _ in range(4)}
        assert (len(places) == 1) == reduce_motion


@pytest.mark.slow
@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_benchmark_takes_at_most_60_draw_calls(quality):
    """In a process of its own: the letters of earlier tests would fill more font pages."""
    flags = "--quality", quality, "--size", "480x360", "--seconds", 6, "--json"
    [report] = json_lines(fliperama("bench", "squadx", *flags))
    assert 30 < report["draw_calls"] <= 60
