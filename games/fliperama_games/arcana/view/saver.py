"""Stores a run as it goes, so that neither a crash nor a closed window loses it."""

import uuid
from dataclasses import replace

from fliperama.store import Profile
from fliperama.ui import _
from fliperama_games.arcana.progress import PROGRESS, Report, Suspended
from fliperama_games.arcana.rules.state import World


class RunSaver:
    """`day` is the daily's date. `checkpoint` is the suspended run that this one continues."""

    def __init__(
        self, profile: Profile, run_id: str = "", day: str = "", checkpoint: Suspended | None = None
    ) -> None:
        self._profile, self._run_id, self._day = profile, run_id or uuid.uuid4().hex, day
        self._checkpoint = checkpoint
        self._before = profile.read(PROGRESS)

    def store(self, world: World, seats: list[int], *, last: bool) -> None:
        """Players at one screen share a profile and their coins, so the richest stands for all."""
        reports = [Report.of(world, self._run_id, seat, self._day) for seat in seats]
        report = max(reports, key=lambda each: each.earned - each.spent)
        if last and report.outcome == "running":
            report = replace(report, outcome="over", resume=None)
        report = replace(report, replaces=self._checkpoint)
        stored = self._profile.update(PROGRESS, lambda progress: progress.with_report(report))
        self._checkpoint = stored.suspended if report.resume else None

    def news(self, mode: str) -> list[str]:
        """What the run has won beyond coins."""
        before, now, lines = self._before, self._profile.read(PROGRESS), []
        if now.has_hero("aurora") and not before.has_hero("aurora"):
            lines.append(_("Novo herói: Guardião da Aurora!"))
        if self._day and now.daily_best(self._day) != before.daily_best(self._day):
            lines.append(_("Seu melhor resultado do dia!"))
        elif mode in before.records and now.records[mode] != before.records[mode]:
            lines.append(_("Novo recorde!"))
        if found := len(now.discovered) - len(before.discovered):
            lines.append(_("Novas entradas no Códex: {count}").format(count=found))
        return lines
