"""The language that a first start speaks."""

import os
import re
import sys

from fliperama import identity
from fliperama.sdl import load_sdl
from fliperama.ui.i18n import language_for

_NO_LANGUAGE = "", "c", "posix"


def system_language() -> str:
    """The system's, if the game speaks it; else English; and with none set, the game's first."""
    languages, code = identity.current().languages, _from_environment()
    if code is None and sys.platform in ("win32", "darwin"):
        code = _from_desktop()
    if code is None or code in _NO_LANGUAGE:
        return languages[0]
    return language_for(code, languages) or language_for("en", languages) or languages[0]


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
