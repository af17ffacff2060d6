"""The benchmarks behind `fliperama bench`. Each returns one JSON object."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from fliperama.app.app import App, Options, SceneFactory
from fliperama.app.title import Catalog, Title
from fliperama.dev import ursina_baseline
from fliperama.dev.crowd_scene import CrowdScene, NodeCrowdScene, scattered
from fliperama.dev.measure import Timings, time_frames
from fliperama.errors import complain
from fliperama.runs.launch import Launch
from fliperama.store.profile import Profile

_TINY_WINDOW = (64, 64)


class Bench:
    def __init__(self, catalog: Catalog, options: Options, seconds: float) -> None:
        self._catalog, self._options, self._seconds = catalog, options, seconds

    def title(self, title: Title) -> dict[str, Any]:
        return self._scene(title.id, title.open_heaviest, frames=1790)

    def launcher(self) -> dict[str, Any]:
        home, titles = self._catalog.launcher, self._catalog.titles
        return self._scene("launcher", lambda app: home.open(app, titles, Launch()), frames=120)

    def gallery(self) -> dict[str, Any]:
        # Imported here, or it would count in every title's time to its first frame.
        from fliperama.dev.gallery.libraries import libraries_of
        from fliperama.dev.gallery.scene import GalleryScene

        libraries = libraries_of(self._catalog, None)
        return self._scene("gallery", lambda app: GalleryScene(app, libraries), frames=120)

    def _scene(self, name: str, scene: SceneFactory, frames: int) -> dict[str, Any]:
        with self._app(scene) as app:
            ages: list[float] = []
            while not ages or app.loading:
                app.update(0)
                app.display.draw()
                app.display.finish_drawing()
                ages.append(round(_process_age(), 3))
            app.devices.gamepads.start()  # as a window does, so that SDL's cost is counted
            report = self._report(app, name, 1, self._time(app, name, frames))
        return report | {"first_frame_s": ages[0], "loaded_s": ages[-1]}

    def crowd(self, count: int) -> dict[str, Any]:
        figure = self._catalog.launcher.crowd_figure()
        with self._app(lambda app: CrowdScene(app, figure, count)) as app:
            report = self._report(app, "crowd", count, self._time(app, "crowd", frames=20))
        from fliperama.dev.entity_benchmark import triangle

        stand_in = replace(figure, meshes=triangle(), shadow_radius=0)
        ours = self._bare_cost(lambda app: CrowdScene(app, stand_in, count))
        others = {"nodepaths": self._bare_cost(lambda app: NodeCrowdScene(app, stand_in, count))}
        if _has_ursina():
            timed = partial(ursina_baseline.time_in_ursina, scattered(count))
            bare, full = timed(triangle(), _TINY_WINDOW, 40), timed(figure.mesh, report["size"], 10)
            others["ursina"] = bare["main_thread"]
            report["ursina"] = {"version": full["version"], "fps": round(full["fps"], 2)}
            report["baselines"] = {"ursina_full_size": round(report["fps"] / full["fps"], 1)}
        bare_costs = {"instanced": ours} | others
        ratios = {name: round(cost / ours, 1) for name, cost in others.items()}
        return report | {
            "triangles": len(figure.mesh.triangles),
            "baselines": ratios | report["baselines"],
            "bare_ms": {name: round(1000 * cost, 2) for name, cost in bare_costs.items()},
        }

    def entities(self, count: int) -> dict[str, Any]:
        from fliperama.dev import entity_benchmark as parts

        with self._app(parts.columns_scene(count)) as app:
            report = self._report(app, "entities", count, self._time(app, "entities", frames=40))
        looped, with_ursina = min(count, parts.MOST_IN_A_LOOP), _has_ursina()
        costs = {"ours": self._bare_cost(parts.loop_scene(looped))}
        starts = parts.seconds_to_third_frame(with_ursina=with_ursina)
        if with_ursina:
            theirs = parts.ursina_loop(looped, _TINY_WINDOW, 40)
            costs["ursina"], report["ursina"] = (
                theirs["main_thread"],
                {"version": theirs["version"]},
            )
            report["baselines"] = {
                "ursina": round(costs["ursina"] / costs["ours"], 1),
                "ursina_start": round(starts["ursina"] / starts["ours"], 2),
            }
        return report | {
            "loop_count": looped,
            "loop_ms": {name: round(1000 * cost, 2) for name, cost in costs.items()},
            "third_frame_s": {name: round(seconds, 3) for name, seconds in starts.items()},
        }

    def skinned(self, file: Path, count: int) -> dict[str, Any]:
        from fliperama.dev import skinned_benchmark as parts

        model, few = parts.read(file), min(count, parts.MOST_ACTORS)
        low, high = model.mesh.bounds()
        scale = 1.2 / float((high - low).max())
        with self._app(parts.herd_scene(model, count, scale)) as app:
            report = self._report(app, "skinned", count, self._time(app, "skinned", frames=60))
        stand_in = parts.one_triangle(model)
        costs = {
            "instanced": self._bare_cost(
                lambda app: parts.InstancedScene(app, stand_in, few, scale)
            ),
            "actors": self._bare_cost(lambda app: parts.ActorScene(app, file, few, scale)),
        }
        return report | {
            "triangles": len(model.mesh.triangles),
            "baselines": {"actors": round(costs["actors"] / costs["instanced"], 1)},
            "bare_count": few,
            "bare_ms": {name: round(1000 * cost, 2) for name, cost in costs.items()},
        }

    def physics(self, count: int) -> dict[str, Any]:
        from fliperama.dev import physics_benchmark as parts

        with self._app(parts.pile_scene(count)) as app:
            timings = self._time(app, "physics", frames=parts.FALLING_TICKS)
            return self._report(app, "physics", count, timings) | parts.measure(app, count)

    def _bare_cost(self, scene: SceneFactory) -> float:
        """The main thread's time per frame, in a window so tiny that rasterising is negligible."""
        tiny = replace(self._options, size=_TINY_WINDOW, overrides={"quality": "low"})
        with self._app(scene, tiny) as app:
            return self._time(app, "baseline", frames=40).main_thread

    @contextmanager
    def _app(self, scene: SceneFactory, options: Options | None = None) -> Iterator[App]:
        app = App(options or self._options, Profile.in_memory(), self._catalog.packages)
        with closing(app):
            app.start(scene)
            yield app

    def _time(self, app: App, label: str, frames: int) -> Timings:
        return time_frames(app.display, app.update, label, frames=frames, seconds=self._seconds)

    def _report(self, app: App, name: str, count: int, timings: Timings) -> dict[str, Any]:
        return {
            "name": name,
            "count": count,
            **timings.report(),
            "baselines": {},
            "size": list(app.display.size),
            "quality": app.quality.name,
            "sound": app.mixer.available,
            "renderer": app.display.renderer,
        }


def _has_ursina() -> bool:
    if not (found := ursina_baseline.PYTHON.exists()):
        complain("Ursina is not measured; `make bench` installs it")
    return found


def _process_age() -> float:
    started = psutil.Process().create_time()
    if sys.platform == "linux":  # there, psutil rounds the boot time to whole seconds
        return time.clock_gettime(time.CLOCK_BOOTTIME) - (started - psutil.boot_time())
    return time.time() - started
