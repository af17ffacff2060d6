"""Matches with no window: their life in real time, their replays, and bot runs."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.runs.live import LiveMatch, MatchOptions
    from fliperama.runs.processes import worker_pool
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = ["LiveMatch", "MatchOptions", "worker_pool"]
