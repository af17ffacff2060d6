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

    CONFLICT = auto()
    """A file was replaced by an older or a diverged copy. The one not in use was set aside."""

    REFUSED = auto()
    """A change did not fit what another window had stored. Its result was set aside."""

    DISK_FULL = auto()
    """Saving failed for lack of space. Like the failures below, it is retried until it works."""

    READ_ONLY = auto()
    """Saving failed: no permission to write the folder or a file, or a read-only disk."""

    LOCKED = auto()
    """Saving failed: another window or program keeps a file locked."""

    WRITE_FAILED = auto()
    """Saving failed for any other cause, which is logged."""
