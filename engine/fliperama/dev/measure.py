"""Timing frames for the benchmarks."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

import numpy as np
import psutil
from tqdm import tqdm

from fliperama.render.display import Display
from fliperama.sim.clock import TICK_SECONDS


@dataclass(frozen=True)
class Timings:
    """Seconds for each frame."""

    update_cpu: list[float]
    draw_cpu: list[float]
    draw_wall: list[float]
    frame_wall: list[float]
    draw_calls: int
    rss_bytes: int

    @property
    def main_thread(self) -> float:
        """The median of all that the main thread spent on a frame, drawing included."""
        return median(map(sum, zip(self.update_cpu, self.draw_cpu, strict=True)))

    def report(self) -> dict[str, Any]:
        middle, p99, most = np.percentile(self.update_cpu, (50, 99, 100)) * 1000
        return {
            "cpu_ms": {"median": round(middle, 3), "p99": round(p99, 3), "max": round(most, 3)},
            "draw_ms": round(1000 * median(self.draw_wall), 2),
            "draw_calls": self.draw_calls,
            "fps": round(1 / fmean(self.frame_wall), 2),
            "rss_mb": round(self.rss_bytes / 1e6, 1),
            "frames": len(self.frame_wall),
        }


def time_frames(
    display: Display,
    update: Callable[[float], None],
    label: str,
    *,
    frames: int,
    seconds: float,
    warm_up: int = 2,
) -> Timings:
    """Run up to `frames` frames of one tick each, stopping early after `seconds`.

    A tick in every frame is the worst case: at 60 fps only every other frame has one.
    """
    for _ in range(warm_up):
        update(TICK_SECONDS)
        display.draw()
    samples: list[tuple[float, float, float, float]] = []
    draw_calls = rss = 0
    process, deadline = psutil.Process(), time.perf_counter() + seconds
    for frame in tqdm(range(frames), label, leave=False, disable=None, unit="frame"):
        start, start_cpu = time.perf_counter(), time.thread_time()
        update(TICK_SECONDS)
        updated, updated_cpu = time.perf_counter(), time.thread_time()
        display.finish_drawing()  # wait for the last frame, as a window's flip would
        display.draw()
        end, end_cpu = time.perf_counter(), time.thread_time()
        samples.append((updated_cpu - start_cpu, end_cpu - updated_cpu, end - updated, end - start))
        if frame % 10 == 0:
            draw_calls, rss = (
                max(draw_calls, display.draw_calls()),
                max(rss, process.memory_info().rss),
            )
        if end > deadline and frame >= 2:
            break
    update_cpu, draw_cpu, draw_wall, frame_wall = map(list, zip(*samples, strict=True))
    return Timings(update_cpu, draw_cpu, draw_wall, frame_wall, draw_calls, rss)
