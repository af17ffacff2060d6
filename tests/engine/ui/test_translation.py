import re

import polib
import pytest

from build_config.catalogs import catalog_path, source_messages
from fliperama.ui.i18n import _, number, set_language
from fliperama_games.catalog import CATALOG


@pytest.mark.parametrize("package", CATALOG.packages)
def test_the_english_catalog_is_complete_and_current(package):
    entries = polib.pofile(str(catalog_path(package)))
    assert {entry.msgid for entry in entries} == set(source_messages(package)), "make catalogs"
    for entry in entries:
        assert entry.msgstr, entry.msgid
        fields = [sorted(re.findall(r"{\w+}", text)) for text in (entry.msgid, entry.msgstr)]
        assert fields[0] == fields[1], entry.msgid


def test_text_and_numbers_follow_the_language():
    set_language("en", CATALOG.packages)
    english = _("Pausa"), _("Tartaruga"), number(2500)
    set_language("pt_BR", CATALOG.packages)
    assert english == ("Paused", "Turtle", "2,500")
    assert (_("Pausa"), _("Tartaruga"), number(2500)) == ("Pausa", "Tartaruga", "2.500")
