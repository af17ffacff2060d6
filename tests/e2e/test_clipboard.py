"""Text fields in a real window, against another program's clipboard."""

import os
import subprocess
import sys

import pytest

from tests.engine.net.namespaces import eventually
from tests.support.program import PATIENCE, find_widget, texts

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs X11")]

XCLIP = "xclip", "-selection", "clipboard"
SMALL = "--size", "1024x640", "--quality", "low"


@pytest.fixture
def offer(x_display):
    """Has xclip hold some text on the clipboard."""
    holders = []

    def hold(text):
        environment = os.environ | {"DISPLAY": x_display}
        options = {"env": environment, "stdin": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        holders.append(holder := subprocess.Popen([*XCLIP, "-quiet"], **options))
        holder.stdin.write(text.encode())
        holder.stdin.close()
        eventually(lambda: clipboard(x_display) == text)

    yield hold
    for holder in holders:
        holder.kill()
        holder.wait()


@pytest.fixture
def layout(x_display):
    def choose(*name):
        subprocess.run(["setxkbmap", "-display", x_display, *name], check=True)

    yield choose
    choose("us", "-variant", "")


def clipboard(display):
    call = [*XCLIP, "-o", "-display", display]
    return subprocess.run(call, capture_output=True, timeout=PATIENCE, check=False).stdout.decode()


def open_chat(window):
    game = window("horizonte", *SMALL, LC_ALL="C.UTF-8")
    game.wait_for_screen("play")
    game.key("28")  # the chat goes by position: this is the key code of a US keyboard's T
    shows(game, "Mensagem ou /comando")
    return game


def shows(game, text):
    game.wait(lambda state: text in texts(state))


@pytest.mark.parametrize("keyboard", [("br",), ("us", "-variant", "dvorak")], ids=" ".join)
def test_text_goes_both_ways_by_the_layouts_letters(window, x_display, offer, layout, keyboard):
    layout(*keyboard)
    game = open_chat(window)
    offer("bom dia\r\ncoração\n")
    game.key("ctrl+v")
    shows(game, "bom dia coração")
    game.key("ctrl+shift+Left", "ctrl+x")
    shows(game, "bom dia ")
    eventually(lambda: clipboard(x_display) == "coração")
    game.key("ctrl+BackSpace", "Home", "ctrl+v", "ctrl+a", "ctrl+c")
    eventually(lambda: clipboard(x_display) == "coraçãobom ")
    offer("de novo")
    game.key("shift+Insert")
    shows(game, "de novo")


def test_altgr_types(window, layout):
    layout("br")
    game = open_chat(window)
    game.key("108+24", "108+25", "108+54")  # the key codes of AltGr with Q, W and C
    shows(game, "/?©")


def test_the_lobby_copies_how_to_reach_it(window, x_display):
    game = window("arcana", "--host", "127.0.0.1:47999", "--players", 2, *SMALL)
    game.wait(lambda state: find_widget(state, "Copiar"), patience=120)
    game.click("Copiar")
    shows(game, "Copiado.")
    assert clipboard(x_display) == "127.0.0.1:47999"
