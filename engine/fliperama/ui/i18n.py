"""Translation. Text is written in Brazilian Portuguese; a package's `locale/en.po` has English."""

import gettext
import io
from collections.abc import Iterable
from typing import Literal

from fliperama import assets

Language = Literal["pt_BR", "en"]
SOURCE_LANGUAGE: Language = "pt_BR"
LANGUAGE_NAMES: dict[Language, str] = {"pt_BR": "Português", "en": "English"}

_SWAPPED_MARKS = str.maketrans(",.", ".,")


class _Locale:
    language: Language = SOURCE_LANGUAGE
    translations = gettext.NullTranslations()


def set_language(language: Language, packages: Iterable[str]) -> None:
    """Translate into this language from now on, with these packages' catalogs."""
    translations = gettext.NullTranslations()
    if language != SOURCE_LANGUAGE:
        import polib  # only needed, and only paid for, when there is something to translate

        for package in packages:
            catalog = assets.read_text(package, f"locale/{language}.po")
            compiled = io.BytesIO(polib.pofile(catalog).to_binary())
            translations.add_fallback(gettext.GNUTranslations(compiled))
    _Locale.language, _Locale.translations = language, translations


def _(text: str) -> str:
    """Translate text into the player's language."""
    return _Locale.translations.gettext(text)


def N_(text: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks text for the catalog where it is defined, to be translated where it is shown."""
    return text


def number(value: float) -> str:
    """Format a number for the player's language, with at most two decimals.

    2.500 and 0,25 in Portuguese are 2,500 and 0.25 in English.
    """
    written = f"{round(value, 2):,}".removesuffix(".0")
    return written.translate(_SWAPPED_MARKS) if _Locale.language == "pt_BR" else written


def format_time(seconds: float) -> str:
    """Format seconds as minutes and seconds, such as 2:05."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))
