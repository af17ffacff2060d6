"""The player's best results."""

from dataclasses import dataclass

from fliperama.store import Document


@dataclass(frozen=True)
class Record:
    best_score: int = 0
    best_combo: int = 0

    def with_round(self, score: int, best_combo: int) -> "Record":
        return Record(max(self.best_score, score), max(self.best_combo, best_combo))


RECORD = Document("recife", Record)
