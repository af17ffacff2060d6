"""Stores a run as it goes, so that neither a crash nor a closed window loses it."""

import uuid
from dataclasses import replace

from fliperama.store import Profile
from fliperama.ui import _
from fliperama_games.arcana.progress import PROGRESS, Report, Suspended
from fliperama_games.arcana.rules.challenges import CHALLENGES
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view import relic_words
from fliperama_games.arcana.view.names import option_name


class RunSaver:
    """`day` is the daily's date. `checkpoint` is the suspended run that this one continues."""

    def __init__(
        self, profile: Profile, run_id: str = "", day: str = "", checkpoint: Suspended | None = None
    ) -> None:
        self._profile, self._run_id, self._day = profile, run_id or uuid.uuid4().hex, day
        self._checkpoint = checkpoint
        self._before = profile.read(PROGRESS)

    def store(self, world: World, seats: list[int], *, last: bool) -> list[str]:
        """Store the run, and return the challenges that this completes.

        Players at one screen share a profile: the richest stands for all, and any may do a feat.
        """
        reports = [Report.of(world, self._run_id, seat, self._day) for seat in seats]
        report = max(reports, key=lambda each: each.earned - each.spent)
        if last and report.outcome == "running":
            report = replace(report, outcome="over", resume=None)
        feats = dict(sorted(feat for each in reports for feat in each.feats.items()))  # the best
        report = replace(report, replaces=self._checkpoint, feats=feats)
        before = self._profile.read(PROGRESS).completed
        stored = self._profile.update(PROGRESS, lambda progress: progress.with_report(report))
        self._checkpoint = stored.suspended if report.resume else None
        return [key for key in stored.completed if key not in before]

    def news(self, mode: str) -> list[str]:
        """What the run has won beyond coins."""
        before, now, lines = self._before, self._profile.read(PROGRESS), []
        if now.has_hero("aurora") and not before.has_hero("aurora"):
            lines.append(_("Novo herói: Guardião da Aurora!"))
        if self._day and now.daily_best(self._day) != before.daily_best(self._day):
            lines.append(_("Seu melhor resultado do dia!"))
        elif mode in before.records and now.records[mode] != before.records[mode]:
            lines.append(_("Novo recorde!"))
        if done := [key for key in now.completed if key not in before.completed]:
            relics = ", ".join(option_name(CHALLENGES[key].relic) for key in done)
            lines.append(_("Desafios cumpridos liberam: {relics}").format(relics=relics))
        if found := len(now.discovered) - len(before.discovered):
            lines.append(_("Novas entradas no Códex: {count}").format(count=found))
        return lines

    def next_goal(self) -> str:
        """The first challenge that is left, to plan the next run by."""
        completed = self._profile.read(PROGRESS).completed
        for key, challenge in CHALLENGES.items():
            if key not in completed:
                text = _("Próximo desafio: {goal} Libera: {relic}.")
                return text.format(goal=relic_words.goal(key), relic=option_name(challenge.relic))
        return ""
