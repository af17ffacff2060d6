"""What a player may show or send to others holds no password."""

import shlex
import sys
from contextlib import closing
from pathlib import Path

import pytest

from fliperama.cli.command_line import run
from fliperama.net import Destination, Member, Servers
from fliperama.net.messages import TOKEN_LENGTH, Hello, Welcome
from fliperama.store.profile import Profile
from fliperama_games.arcana.online.settings import ONLINE, OnlineSettings, Ticket
from fliperama_games.catalog import CATALOG
from tests.support.program import ROOT, fliperama

CODE, TOKEN = "7K2MQ9XD4B", "f" * TOKEN_LENGTH
CRASHING = f"""\
import sys
sys.path.insert(0, {str(ROOT)!r})
from fliperama.app.app import App
from fliperama_games.arcana.online.settings import ONLINE
def fail(app, dt):
    stored = app.profile.read(ONLINE).servers.turn_cred
    raise RuntimeError(f"a library refuses {{stored!r}} and {{sys.argv}}")
App.update = fail
import main
sys.exit(main.main())
"""


@pytest.mark.parametrize(
    "call",
    [
        "arcana --turn-cred Hunter2 --turbo",
        "arcana --turncred Hunter2",
        "arcana --turn-cred:Hunter2",
        "arcana --turn-credHunter2",
        "arcana --trun-cred=Hunter2",
        "arcana -turn-cred Hunter2",
        "arcana '--turn-cred Hunter2'",
        "arcana --turn-cred= Hunter2",
        "arcana --turn-cred my Hunter2",
        "arcana --turn-cred my -Hunter2",
        "arcana --turn-cred -Hunter2",
        "arcana --turn-cred my 'Hunter2\\x'",
        "arcana turn-cred=Hunter2",
        "--turnCred Hunter2 recife",
        "--turn-cred= Hunter2",
        "sim --turn-cred Hunter2 arcana",
        "arcana&turnCred=Hunter2",
        "arcna?turnCred=Hunter2",
        "arcana?seed=1?turnCred=Hunter2",
        "arcana?bot=1;turnCred=Hunter2",
        "arcana?turnCred=my&Hunter2",
        "arcana?record=no/r?turnCred=Hunter2",
        "arcana --turn turn:ana:Hunter2@example.org",
        "arcana --turn turn:example.org:3478:ana:Hunter2",
        "arcana --turn turn:example.org?credential=Hunter2",
        "arcana?turn=turn:ana:Hunter2%40example.org",
        "arcana --stun turn:ana:Hunter2@example.org",
        "arcana --tracker wss://ana:Hunter2@example.org",
        "arcana --join ana:Hunter2@example.org",
        "arcana turn:ana:Hunter2@example.org",
        "turn:ana:Hunter2@example.org",
    ],
)
def test_a_mistyped_call_does_not_echo_the_password(capsys, call):
    assert run(CATALOG, shlex.split(call)) == 2
    said = capsys.readouterr()
    assert said.err.count("\n") == 1
    assert "unter2" not in said.out + said.err


def test_the_mistake_beside_a_password_is_still_named(capsys):
    assert run(CATALOG, ["arcana", "--turn-cred", "a", "--seed", "abc"]) == 2
    assert "--seed: 'abc' is not a whole number" in capsys.readouterr().err


@pytest.mark.parametrize(
    "given", [("arcana", "--turn-cred", "Hunter2?x"), ("arcana?turnCred=Hunter2",)]
)
def test_a_crash_report_holds_no_password_nor_home_folder(tmp_path, given):
    with closing(Profile.open(tmp_path)) as profile:
        profile.update(ONLINE, lambda old: OnlineSettings(servers=Servers(turn_cred="Stored\\3")))
    window = "--data-dir", tmp_path, "--screenshot", tmp_path / "a.png", "--size", "64x64"
    command = sys.executable, "-c", CRASHING
    crashed = fliperama(*given, *window, command=command, HOME=str(ROOT))
    [log] = (path.read_text() for path in Path(tmp_path, "crashes").iterdir())
    assert crashed.returncode == 1
    for text in (log, crashed.stderr):
        assert "a library refuses '***'" in text
        assert ("Hunter2" in text, "Stored" in text) == (False, False)
    assert "title=arcana" in log and "turn-cred=***" in log
    assert ('"~/engine' in log, str(ROOT) in log) == (True, False)


def test_no_repr_shows_a_password_a_token_or_a_closed_rooms_code():
    ticket = Ticket(Destination(CODE), TOKEN)
    held = (
        OnlineSettings("Ana", Servers(turn_cred="Hunter2"), ticket),
        Member(1, "Ana", TOKEN, None),
        Hello("1", b"", "Ana", TOKEN, False),
        Welcome(1, TOKEN, CODE),
    )
    assert [secret for secret in ("Hunter2", TOKEN, CODE) if secret in repr(held)] == []
