"""Translation, with gettext.

The engine and its titles are written in Brazilian Portuguese, and each package's `locale/en.po` has
English. A maker's text is in their first language, and the project's `locale/CODE.po` has another.
"""

import gettext
import io
from collections.abc import Iterable

from fliperama import assets, identity
from fliperama.errors import UserError

SOURCE_LANGUAGE = "pt_BR"
LANGUAGE_NAMES = {
    "pt_BR": "Português", "en": "English", "ca": "Català", "cs": "Čeština", "da": "Dansk",
    "de": "Deutsch", "es": "Español", "fi": "Suomi", "fr": "Français", "hu": "Magyar",
    "id": "Indonesia", "it": "Italiano", "nb": "Norsk", "nl": "Nederlands", "pl": "Polski",
    "ro": "Română", "sv": "Svenska", "tr": "Türkçe",
}  # fmt: skip
"""Those that the typefaces can write. All but English put a comma before the decimals."""

_SWAPPED_MARKS = str.maketrans(",.", ".,")


class _Locale:
    language = SOURCE_LANGUAGE
    english = makers = gettext.NullTranslations()


def set_language(language: str, packages: Iterable[str]) -> None:
    """Translate into this language from now on, with these packages' catalogs.

    In any language but Portuguese their text is English, which a maker's catalog may translate.
    """
    english, makers = gettext.NullTranslations(), gettext.NullTranslations()
    if language != SOURCE_LANGUAGE:
        for package in packages:
            english.add_fallback(_compiled(assets.read_text(package, "locale/en.po")))
    folder = identity.current().folder
    if folder and (path := folder / "locale" / f"{language}.po").is_file():
        try:
            makers = _compiled(path.read_text("utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise UserError(f"cannot read the catalog {path}: {error}") from error
    _Locale.language, _Locale.english, _Locale.makers = language, english, makers


def _compiled(catalog: str) -> gettext.GNUTranslations:
    import polib  # only needed, and only paid for, when there is something to translate

    entries = polib.pofile(catalog, encoding="utf-8")
    entries.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    return gettext.GNUTranslations(io.BytesIO(entries.to_binary()))


def language_for(code: str, languages: Iterable[str]) -> str | None:
    """The one of these languages that a code such as "pt-PT" or "EN" means."""
    wanted = code.lower().replace("-", "_").split("_")[0]
    return next((each for each in languages if each.split("_")[0] == wanted), None)


def _(text: str) -> str:
    """Translate text into the player's language."""
    # gettext would answer the empty text with its catalog's header.
    return text and _Locale.makers.gettext(_Locale.english.gettext(text))


def N_(text: str) -> str:  # noqa: N802 - gettext's own name for it
    """Marks text for the catalog where it is defined, to be translated where it is shown."""
    return text


def number(value: float) -> str:
    """Format a number for the player's language, with at most two decimals.

    2.500 and 0,25 in Portuguese are 2,500 and 0.25 in English.
    """
    written = f"{round(value, 2):,}".removesuffix(".0")
    return written if _Locale.language == "en" else written.translate(_SWAPPED_MARKS)


def format_time(seconds: float) -> str:
    """Format seconds as minutes and seconds, such as 2:05."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))
