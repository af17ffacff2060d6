"""What the player chose in the settings."""

from dataclasses import dataclass, field

from fliperama.render.quality import QualityChoice
from fliperama.store.document import Document
from fliperama.ui.i18n import LANGUAGE_NAMES, SOURCE_LANGUAGE

TEXT_SIZES = 1.0, 1.25, 1.5
GAME_SPEEDS = 0.6, 0.8, 1.0, 1.2


@dataclass(frozen=True)
class Settings:
    music_volume: float = 0.7
    effects_volume: float = 0.8
    fullscreen: bool = False
    language: str = SOURCE_LANGUAGE
    quality: QualityChoice = "auto"
    reduce_motion: bool = False
    muted: bool = False
    sensitivity: float = 0.5
    """Of looking and aiming. Each quarter doubles it."""
    vibration: bool = True
    touch: bool = False
    """Whether the mouse is a finger, as a desktop's touch screen is to Panda3D."""
    text_size: float = 1.0
    game_speed: float = 1.0
    bindings: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not (0 <= self.music_volume <= 1 and 0 <= self.effects_volume <= 1):
            raise ValueError("a volume lies between 0 and 1")
        if self.language not in LANGUAGE_NAMES:
            raise ValueError("the language is not one that the engine knows")
        if not 0 <= self.sensitivity <= 1:
            raise ValueError("the sensitivity lies between 0 and 1")
        if self.text_size not in TEXT_SIZES or self.game_speed not in GAME_SPEEDS:
            raise ValueError(f"text sizes are {TEXT_SIZES}, and speeds {GAME_SPEEDS}")


SETTINGS = Document("settings", Settings)
