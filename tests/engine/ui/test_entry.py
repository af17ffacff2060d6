"""A text field under keys and mouse. Control characters are as Panda3D reports them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.input.state import KEYBOARD, Input
from fliperama.ui import editing_keys
from fliperama.ui.clipboard import Clipboard
from fliperama.ui.entry import TextEntry
from fliperama.ui.text import PARAGRAPH, caret_positions
from tests.engine.ui.test_keyboard import Form

SELECT_ALL, COPY, PASTE, CUT = "\x01", "\x03", "\x16", "\x18"


class Field:
    def __init__(self, text="", length=40, mask=str):
        self.clipboard, self.sent = Clipboard(), []
        self.entry = TextEntry("", length, on_send=self.sent.append, on_cancel=print, mask=mask)
        self.entry.begin(text)

    def press(self, chord="", typed=""):
        keys = Input()
        keys.typed = typed
        for name in filter(None, chord.split("+")):
            keys.set_control(KEYBOARD, name, 1)
        self.entry.edit(keys, self.clipboard)
        return self

    def after(self, chords):
        """The text once these keys are pressed and a bar is typed."""
        for chord in chords.split():
            self.press(chord, "\b" * chord.endswith("backspace") + "\x7f" * ("delete" in chord))
        return self.press(typed="|").entry.text


@pytest.mark.parametrize(
    ("chords", "expected"),
    [
        ("home", "|olá, meu mundo"),
        ("home end", "olá, meu mundo|"),
        ("lshift+arrow_left rshift+arrow_left", "olá, meu mun|"),
        ("lshift+home arrow_left", "|olá, meu mundo"),
        ("home lshift+arrow_right lshift+arrow_right arrow_right", "ol|á, meu mundo"),
        ("lcontrol+arrow_left lcontrol+arrow_left", "olá, |meu mundo"),
        ("home lcontrol+arrow_right", "olá|, meu mundo"),
        ("home lcontrol+arrow_right lcontrol+lshift+arrow_right", "olá| mundo"),
        ("lcontrol+backspace", "olá, meu |"),
        ("home lcontrol+delete", "|, meu mundo"),
        ("home delete backspace", "|lá, meu mundo"),
        ("lcontrol+lshift+arrow_left backspace", "olá, meu |"),
        ("lcontrol+lshift+arrow_left lshift+delete home lshift+insert", "mundo|olá, meu "),
    ],
)
def test_editing_keys(monkeypatch, chords, expected):
    monkeypatch.setattr(editing_keys, "_MAC", False)
    assert Field("olá, meu mundo").after(chords) == expected


def test_windows_deletes_a_word_with_del_and_types_with_altgr(monkeypatch):
    monkeypatch.setattr(editing_keys, "_MAC", False)
    field = Field("meu mundo").press("lcontrol+backspace", "\x7f")
    assert field.press("lcontrol+ralt+v", "@").entry.text == "meu @"


def test_a_mac_uses_command_and_option(monkeypatch):
    monkeypatch.setattr(editing_keys, "_MAC", True)
    field = Field("meu mundo").press("lalt+lshift+arrow_left").press("lmeta+x", CUT)
    field.press("lmeta+arrow_left").press("lmeta+v", PASTE).press("lalt+c", "ç")
    assert field.press("home", SELECT_ALL).after("") == "|mundoçmeu "


def test_shortcuts_keep_their_order_within_one_frame(monkeypatch):
    monkeypatch.setattr(editing_keys, "_MAC", False)
    field = Field().press(typed=f"ab{SELECT_ALL}{CUT}-{PASTE}{PASTE}")
    assert (field.entry.text, field.clipboard.paste()) == ("-abab", "ab")


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("7K2MQ-9XD4B\r\n", "7K2MQ-9XD4B"),
        ("um\r\n\r\ndois\ttrês\xa0!", "um dois três !"),
        ("a\b\x01\x16\x1b\u202e\ud800b", "ab"),
        ("a\u0303o", "ão"),
        ("x" * 10**6, "x" * 40),
    ],
    ids=["code", "lines", "controls", "accent", "huge"],
)
def test_pasted_text_stays_text(pasted, expected):
    field = Field()
    field.entry.paste(pasted)
    assert (field.entry.text, field.sent) == (expected, [])


@given(st.text(), st.integers(0, 6))
def test_a_paste_never_costs_the_text_around_it(pasted, selected):
    field = Field("<123456>", 12).press("arrow_left")
    for _ in range(selected):
        field.press("lshift+arrow_left")
    field.entry.paste(pasted)
    text = field.entry.text
    assert text.startswith("<123456"[: 7 - selected]) and text.endswith(">")
    assert len(text) <= 12 and text.isprintable()


def test_a_masked_field_takes_a_paste_and_gives_nothing_away():
    field = Field(mask=lambda text: "•" * len(text))
    field.clipboard.copy("duas palavras")
    field.press("lshift+insert").clipboard.copy("antes")
    field.press("lmeta", SELECT_ALL + COPY + CUT).press("lcontrol+insert")
    assert (field.entry.text, field.clipboard.paste()) == ("duas palavras", "antes")
    assert field.after("end lcontrol+arrow_left") == "|duas palavras"


def test_the_mouse_places_the_caret_and_selects(drive):
    driver = drive(lambda app: Form(app, 400))
    entry, text = driver.app.scene.entry, "olá meu bom mundo"

    def at(index):
        x = entry.rect.x + 12 + caret_positions(text, PARAGRAPH.at(16))[index]
        return x + 1, entry.rect.centre[1]

    def typed_over():
        result = driver.type("|").app.scene.entry.text
        entry.text = text
        driver.frames(2, dt=0.3)
        return result

    entry.text = text
    driver.click_at(*at(2))
    assert typed_over() == "ol|á meu bom mundo"
    driver.pointer("down", *at(9)).frames().pointer("move", *at(5)).pointer("up", *at(1)).frames()
    assert typed_over() == "o|om mundo"
    driver.click_at(*at(2)).hold("lshift").click_at(*at(6)).hold("lshift", 0)
    assert typed_over() == "ol|u bom mundo"
    driver.click_at(*at(5)).click_at(*at(5))
    assert typed_over() == "olá | bom mundo"
    driver.click_at(*at(5)).pointer("down", *at(5)).frames().pointer("up", *at(9)).frames()
    assert typed_over() == "olá | mundo"
    driver.click_at(*at(5)).click_at(*at(5)).click_at(*at(5))
    assert typed_over() == "|"
    entry.text = "m" * 300 + "fim"
    driver.frames().click_at(entry.rect.right - 13, entry.rect.centre[1]).type("|")
    assert entry.text.endswith("fim|")
