"""Empty modules in place of those that libraries import, never use here, and builds may lack."""

import asyncio  # noqa: F401 - it must find out about the real `ssl` first
import sys
from types import ModuleType


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {})


def stand_in(*names: str) -> None:
    for name in names:
        if sys.modules.get(name) is None:
            sys.modules[name] = _StandIn(name)


def stand_in_for_av() -> None:
    """Data channels need none of its 99 MB of codecs."""
    parts = "frame packet audio audio.codeccontext video video.codeccontext".split()  # noqa: SIM905
    stand_in("av", *(f"av.{part}" for part in parts))


try:
    import ssl  # noqa: F401

    HAS_TLS = True
except ImportError:
    stand_in("ssl")
    HAS_TLS = False
