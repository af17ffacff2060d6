"""Chooses the latest revision of each document among all the copies of a profile."""

from collections.abc import Sequence

from fliperama.store.database import Database
from fliperama.store.row import StoredRow


class Merge:
    def __init__(
        self, main: Database, backup: Database, unsaved: Sequence[Database], memory: Database
    ) -> None:
        self.rows: dict[str, StoredRow] = {}
        self.losers: set[Database] = set()
        """The copies to set aside before anything overwrites them."""
        self.conflict = False
        """Whether the player should be told."""
        self._main, self._backup, self._unsaved, self._memory = main, backup, unsaved, memory
        copies = main, backup, *unsaved, memory
        for name in sorted({name for copy in copies for name in copy.rows}):
            holders = [copy for copy in copies if name in copy.rows]
            trusted = [copy for copy in holders if self._can_compete(copy, name)]
            self._choose(name, trusted or holders[:1])

    def _can_compete(self, copy: Database, name: str) -> bool:
        """Other rows only fill a gap: the files may rightly have moved on from them."""
        row = copy.rows[name]
        return copy is self._main or (not row.edited and (row.counted or copy is not self._memory))

    def _choose(self, name: str, holders: list[Database]) -> None:
        def rank(copy: Database) -> tuple[int, bool, bool, int]:
            row = copy.rows[name]
            return row.revision, row.edited, row.counted, 0 if row.counted else copy.commits

        winner = max(holders, key=rank)
        best = winner.rows[name]
        # Only a file of unsaved changes has a reason to be ahead of the profile.
        behind = self._main.healthy and not best.same_content(self._main.rows.get(name))
        if behind and winner not in self._unsaved:
            self.losers.add(self._main)
            self.conflict = True
        for copy in holders:
            row = copy.rows[name]
            if not (best.same_content(row) or best.descends_from(row)):
                self.losers.add(copy)
                self.conflict |= not self._is_ordinary_lag(name, winner, copy)
                best = best.superseding(row)
        self.rows[name] = best

    def _is_ordinary_lag(self, name: str, winner: Database, loser: Database) -> bool:
        """Whether files with no history look as an edit, or a kill between their writes, leaves."""
        if (winner, loser) != (self._main, self._backup) or loser.rows[name].counted:
            return False
        row = winner.rows[name]
        return not row.counted and (row.edited or winner.commits == loser.commits + 1)
