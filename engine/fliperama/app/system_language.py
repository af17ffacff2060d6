"""The language that a first start speaks."""

import os
import re
import sys

from fliperama.sdl import load_sdl
from fliperama.ui.i18n import SOURCE_LANGUAGE, Language

_NO_LANGUAGE = "", "c", "posix"


def system_language() -> Language:
    """Portuguese on a system that is set to Portuguese or to nothing, and English on any other."""
    code = _from_environment()
    if code is None and sys.platform in ("win32", "darwin"):
        code = _from_desktop()
    return SOURCE_LANGUAGE if (code or "") in ("pt", *_NO_LANGUAGE) else "en"


def _from_environment() -> str | None:
    """By gettext's rules, which SDL's are not: LANGUAGE comes first, unless the locale is C."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if locale is None or _code(locale) in _NO_LANGUAGE:
        return locale and _code(locale)
    return _code(os.environ.get("LANGUAGE", "")) or _code(locale)


def _from_desktop() -> str | None:
    sdl = load_sdl()
    preferred = sdl.SDL_GetPreferredLocales() if sdl else ()
    return _code(preferred[0].language.decode()) if preferred else None


def _code(locale: str) -> str:
    return re.split(r"[-_.@:]", locale.lower())[0]
