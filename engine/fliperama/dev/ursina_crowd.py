"""The crowd benchmark as Ursina Entities. Run by the Python of Ursina's own environment.

Usage: python -I ursina_crowd.py CROWD.npz WIDTH HEIGHT FRAMES
It prints one JSON object. Each Entity is only moved and turned: it has no outline and no gait.
It ends when its stdin closes, which is when the benchmark that started it has died.
"""

import json
import os
import sys
import threading
import time
from copy import copy
from importlib.metadata import version
from statistics import fmean, median

import numpy as np

_TICK_SECONDS = 1 / 30
_WARM_UP_FRAMES = 2


def main(path: str, width: int, height: int, frames: int) -> None:
    import ursina
    from panda3d.core import load_prc_file_data

    # As in our own benchmark: on ARM the cache makes every move far slower.
    load_prc_file_data("", "transform-cache false\naudio-library-name null\nmodel-cache-dir")
    load_prc_file_data("", "load-display p3headlessgl\naux-display pandagl")
    app = ursina.Ursina(window_type="offscreen", size=(width, height), development_mode=False)
    crowd = dict(np.load(path))
    x, y, heading = crowd["x"], crowd["y"], crowd["heading"]
    figure = ursina.Mesh(
        vertices=crowd["positions"][:, [0, 2, 1]].tolist(),
        triangles=crowd["triangles"].ravel().tolist(),
    )
    entities = [
        ursina.Entity(model=copy(figure), color=ursina.Color(*t)) for t in crowd["tint"].tolist()
    ]
    reach = 3.4 * float(np.abs(x).max()) + 8
    ursina.camera.position = 0, reach * np.sin(0.75), -reach * np.cos(0.75)
    ursina.camera.rotation_x, ursina.camera.fov = np.degrees(0.75), 66

    cpu, wall = [], []
    for _ in range(_WARM_UP_FRAMES + frames):
        started_cpu, started = time.thread_time(), time.perf_counter()
        heading += crowd["turn"] * _TICK_SECONDS
        x += np.sin(heading) * crowd["speed"] * _TICK_SECONDS
        y -= np.cos(heading) * crowd["speed"] * _TICK_SECONDS
        places = zip(entities, x.tolist(), y.tolist(), np.degrees(heading).tolist(), strict=True)
        for entity, across, away, degrees in places:
            entity.position, entity.rotation_y = (across, 0, away), -degrees
        app.step()
        cpu.append(time.thread_time() - started_cpu)
        wall.append(time.perf_counter() - started)
    pixels = np.asarray(app.win.get_screenshot().get_ram_image_as("RGB")).reshape(-1, 3)
    report = {
        "version": version("ursina"),
        "main_thread": median(cpu[_WARM_UP_FRAMES:]),
        "fps": 1 / fmean(wall[_WARM_UP_FRAMES:]),
        "colors": len(np.unique(pixels, axis=0)),
    }
    print(json.dumps(report))


def _exit_with_parent() -> None:
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    main(sys.argv[1], *map(int, sys.argv[2:]))
