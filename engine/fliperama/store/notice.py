"""What the player should be told about their saved progress."""

from enum import Enum, auto


class Notice(Enum):
    """A problem with saved data that the player should be told about."""

    RESTORED = auto()
    """A damaged file was set aside and the last good copy restored."""

    RESET = auto()
    """A damaged file was set aside, and there was no good copy of what it lost."""

    NEWER_VERSION = auto()
    """A newer release's data is left untouched: changes to it last for this visit only."""

    WRITE_FAILED = auto()
    """Saving failed. It is tried again with the next change and on closing."""
