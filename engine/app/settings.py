"""What the player chose in the settings."""

from dataclasses import dataclass

from engine.render.quality import QualityChoice
from engine.store.document import Document
from engine.ui.i18n import SOURCE_LANGUAGE, Language


@dataclass(frozen=True)
class Settings:
    music_volume: float = 0.7
    effects_volume: float = 0.8
    fullscreen: bool = False
    language: Language = SOURCE_LANGUAGE
    quality: QualityChoice = "auto"
    reduce_motion: bool = False
    muted: bool = False

    def __post_init__(self) -> None:
        if not (0 <= self.music_volume <= 1 and 0 <= self.effects_volume <= 1):
            raise ValueError("a volume lies between 0 and 1")


SETTINGS = Document("settings", Settings)
