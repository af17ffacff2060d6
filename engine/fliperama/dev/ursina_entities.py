"""The entities benchmark in Ursina. Run by the Python of Ursina's own environment.

Usage: python -I ursina_entities.py first | loop COUNT WIDTH HEIGHT FRAMES
`first` is the first program, and prints the time after its third frame. `loop` prints one JSON
object, and ends when its stdin closes, which is when the benchmark that started it has died.
"""

import sys
import time
from typing import Any

_TICK_SECONDS = 1 / 30
_WARM_UP_FRAMES = 2


def _open(size: tuple[int, int]) -> Any:
    import ursina
    from panda3d.core import load_prc_file_data

    # As in our own benchmark: on ARM the cache makes every move far slower.
    load_prc_file_data("", "transform-cache false\naudio-library-name null\nmodel-cache-dir")
    load_prc_file_data("", "load-display p3headlessgl\naux-display pandagl")
    return ursina.Ursina(window_type="offscreen", size=size, development_mode=False)


def first() -> None:
    app = _open((1280, 720))
    import ursina

    cube = ursina.Entity(model="cube", color=ursina.color.orange)
    for _ in range(3):
        cube.rotation_y += 60 * _TICK_SECONDS
        app.step()
    print(time.time())


def loop(count: int, width: int, height: int, frames: int) -> None:
    import json
    import os
    import threading
    from copy import copy
    from importlib.metadata import version
    from statistics import median

    import numpy as np

    threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
    app = _open((width, height))
    import ursina

    chance, half = np.random.default_rng(1), 0.65 * count**0.5
    mesh = ursina.Mesh(vertices=[(-0.3, 0, 0), (0.3, 0, 0), (0, 1.5, 0)], triangles=[0, 1, 2])
    boxes = [
        ursina.Entity(
            model=copy(mesh),
            color=ursina.Color(*chance.uniform(0.2, 1, 3), 1),
            position=(chance.uniform(-half, half), 0, chance.uniform(-half, half)),
            velocity=ursina.Vec3(chance.uniform(-1, 1), 0, chance.uniform(-1, 1)),
        )
        for _ in range(count)
    ]
    ursina.camera.position, ursina.camera.rotation_x = (0, 2 * half, -2.4 * half), 40
    ursina.camera.fov = 60
    cpu = []
    for _ in range(_WARM_UP_FRAMES + frames):
        started = time.thread_time()
        for box in boxes:
            box.position += box.velocity * _TICK_SECONDS
            box.rotation_y += 60 * _TICK_SECONDS
        app.step()
        cpu.append(time.thread_time() - started)
    pixels = np.asarray(app.win.get_screenshot().get_ram_image_as("RGB")).reshape(-1, 3)
    colors, cost = len(np.unique(pixels, axis=0)), median(cpu[_WARM_UP_FRAMES:])
    print(json.dumps({"version": version("ursina"), "main_thread": cost, "colors": colors}))


if __name__ == "__main__":
    if sys.argv[1] == "first":
        first()
    else:
        loop(*map(int, sys.argv[2:]))
