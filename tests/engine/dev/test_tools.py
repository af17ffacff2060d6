import pytest

from fliperama.dev.crowd_scene import CrowdScene, NodeCrowdScene
from fliperama.mesh.color import WHITE
from fliperama.mesh.model import Model
from fliperama.mesh.solids import box
from fliperama_games.catalog import CATALOG
from tests.support.program import fliperama, json_lines


def draw_calls(drive, kind, count):
    figure = CATALOG.home.crowd_figure()
    light = Model(box((0.5, 0.5, 1), WHITE), figure.skeleton, figure.clips, shadow_radius=0.4)
    driver = drive(lambda app: kind(app, light, count), size=(64, 64))
    driver.frames().picture()
    return driver.app.display.draw_calls()


def test_a_crowds_draw_calls_do_not_grow_while_the_baselines_do(drive):
    assert draw_calls(drive, CrowdScene, 500) == draw_calls(drive, CrowdScene, 50_000) == 4
    assert draw_calls(drive, NodeCrowdScene, 50) == 3 * 50 + 1


def test_the_baseline_draws_its_figures_where_the_instanced_crowd_does(drive):
    def ground(kind):
        scene = lambda app: kind(app, CATALOG.home.crowd_figure(), 12)  # noqa: E731
        picture = drive(scene, size=(300, 300), quality="medium").frames(5).picture()
        return (picture == picture[0, 0]).all(axis=2)

    instanced, nodes = ground(CrowdScene), ground(NodeCrowdScene)
    assert (instanced != nodes).sum() < 0.25 * (~instanced).sum()


@pytest.mark.slow
def test_every_benchmark_reports_its_figures():
    call = "bench", "--json", "--count", 200, "--seconds", 1, "--size", "320x240"
    reports = {report["name"]: report for report in json_lines(fliperama(*call, timeout=240))}
    assert list(reports) == [
        "launcher",
        *CATALOG.by_id,
        "gallery",
        "crowd",
        "entities",
        "physics",
        "horde",
    ]
    horde = reports.pop("horde")
    assert 0 < horde["cpu_ms"]["median"] <= horde["cpu_ms"]["p99"]
    assert (horde["count"], horde["draw_calls"]) == (200, 0)
    for report in reports.values():
        assert 0 < report["cpu_ms"]["median"] <= report["cpu_ms"]["p99"]
        assert min(report[key] for key in ("draw_ms", "draw_calls", "fps", "rss_mb")) > 0
    assert reports["crowd"]["count"] == 200
    assert min(reports["crowd"]["baselines"][name] for name in ("nodepaths", "ursina")) > 0
    assert 0 < reports["launcher"]["first_frame_s"] <= reports["launcher"]["loaded_s"]
