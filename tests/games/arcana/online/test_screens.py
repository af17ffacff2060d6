"""Online play in the real app, with its other side on the loopback."""

import shlex
import socket
import subprocess
import sys
import tomllib
from contextlib import closing
from functools import partial
from typing import get_args

import numpy as np
import pytest

from fliperama.net.addresses import Address, Destination, Servers
from fliperama.net.problems import Problem
from fliperama.net.transports.network import Directory, Network
from fliperama.store.profile import Profile
from fliperama_games.arcana.online import event_rows, tables
from fliperama_games.arcana.online.guest import Guest
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.online.messages import Terms
from fliperama_games.arcana.online.settings import ONLINE, OnlineSettings
from fliperama_games.arcana.online.snapshots import Snapshot
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules import step
from fliperama_games.arcana.rules.commands import Loadout
from fliperama_games.arcana.rules.powers import share_choice
from fliperama_games.arcana.setups import at_realm
from fliperama_games.arcana.view.online import servers_for
from fliperama_games.arcana.view.screens.rooms import problem_screen
from tests.engine.net.namespaces import eventually
from tests.engine.ui.test_keyboard import tap
from tests.games.arcana.online.opening import arcana
from tests.support.driver import launcher
from tests.support.program import ROOT, fliperama
from tests.support.screens import SIZES, assert_tidy

pytestmark = pytest.mark.slow

CODE, WIDEST_NAME = "7K2MQ9XD4B", "W" * 14


@pytest.fixture(autouse=True)
def _no_broadcast(monkeypatch):
    """The list is tested in namespaces."""
    monkeypatch.setattr(Network, "browse", lambda network: Directory())


@pytest.fixture
def network():
    with closing(Network("arcana", Servers((), ""))) as made:
        yield made


class FarHost:
    def __init__(self, network, *, closed=False):
        self.host = Host(CODE, WIDEST_NAME, Loadout(), closed=closed)
        self.host.terms = Terms("classic", ("swarm", "hunger"))
        self._listener, self.world = network.open_at(Address("127.0.0.1", 0)), None
        self.target = Destination(address=self._listener.addresses[0])

    def start(self):
        self.world = step.create(self.host.start(1))
        for hero in self.world.heroes.values():
            hero.protected_until = 10**6

    def tick(self):
        while self._listener.arrivals:
            self.host.room.answer(self._listener.arrivals.popleft())
        self.host.poll()
        if world := self.world:
            self.host.observe(world, step.step(world, self.host.commands(world)))


def together(driver, other, condition):
    def turn():
        other()
        return condition(driver.frames(2).state)

    eventually(turn, lambda: driver.state)
    return driver.frames(14)


def on(screen):
    return lambda state: state["screen"] == screen


def typed(driver, placeholder, text):
    return driver.settle().click(placeholder).type(text).type("\r")


def test_a_guest_types_an_address_and_a_code_plays_and_keeps_its_coins(drive, network):
    far, profile = FarHost(network, closed=True), Profile.in_memory()
    driver = (
        arcana(drive, profile=profile).click("Cooperativo").settle().click("Entrar em uma sala")
    )
    typed(driver, "Código ou endereço", "bobagem").frames()
    assert any(text.startswith("Digite um código") for text in driver.texts)
    driver.type("\b" * 7 + f" {far.target} \r")
    assert "Sala fechada" in together(driver, far.tick, on("problem")).texts
    typed(driver, "Código da sala", "0123456789")
    assert "Código errado" in together(driver, far.tick, on("problem")).texts
    typed(driver, "Código da sala", "7k2mq 9xd4b")
    together(driver, far.tick, on("lobby"))
    assert any("endereço IP" in text for text in driver.texts)
    driver.click("Mago Azul").click("Mago Roxo")
    together(driver, far.tick, lambda state: far.host.lobby.player(1).hero == "purple")
    far.start()
    together(driver, far.tick, on("play")).hold("d")
    together(driver, far.tick, lambda state: far.world.heroes[1].x > 60)
    share_choice(far.world)
    together(driver, far.tick, lambda state: driver.app.scene.run.world.heroes[1].offer).press("2")
    together(driver, far.tick, lambda state: far.world.heroes[1].ranks)
    far.world.heroes[1].earned = 123
    together(driver, far.tick, lambda state: state["summary"]["coins"] >= 123)
    assert not driver.press("escape").state["paused"]
    far.host.close()
    together(driver, lambda: None, on("result"))
    assert any(text.startswith("O anfitrião saiu.") for text in driver.texts)
    assert profile.read(PROGRESS).coins >= 123


def test_a_closed_window_finds_its_seat_again_and_one_that_left_does_not_try(drive, network):
    far, profile = FarHost(network), Profile.in_memory()
    driver = arcana(drive, profile=profile, flags={"join": far.target})
    together(driver, far.tick, on("lobby"))
    far.start()
    together(driver, far.tick, on("play")).app.finished = True
    driver = together(arcana(drive, profile=profile), far.tick, on("play"))
    assert not far.world.departed and far.world.heroes[1].presence == "here"
    driver.press("escape").settle().click("Sair da sala")
    together(driver, far.tick, lambda state: far.world.departed).settle().click("Sair")
    assert arcana(drive, profile=profile).state["screen"] == "menu"


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return Address(*listener.getsockname())


@pytest.mark.parametrize("size", SIZES)
def test_a_host_s_screens_are_tidy_and_it_kicks_and_plays_again(drive, network, size):
    address = free_address()
    driver = arcana(drive, size=size, flags={"host": address})
    dial = partial(network.dial, Destination(address=address))
    guests = [Guest(dial, name, Loadout()) for name in ("Chato", WIDEST_NAME, "Bia")]

    def poll():
        for guest in guests:
            guest.poll()

    together(driver, poll, lambda state: all(it.lobby and it.lobby.present == 4 for it in guests))
    assert_tidy(driver)
    next(
        it for it in driver.app.ui.top.controls() if it.accessible_text() == "Remover Chato"
    ).on_press()
    together(driver, poll, lambda state: guests[0].problem == "kicked").click("Começar")
    together(driver, poll, lambda state: guests[1].run and guests[2].run)
    world = driver.app.scene.run.world
    world.heroes[0].rerolls = 1
    share_choice(world)
    assert_tidy(driver.frames(3))
    for hero in world.heroes.values():
        hero.downed = True
    assert_tidy(together(driver, poll, on("result")).settle())
    driver.click("Voltar à sala").settle().click("Começar")
    together(driver, poll, lambda state: guests[1].run.start.round == 2)


@pytest.mark.parametrize("language", ["pt_BR", "en"])
@pytest.mark.parametrize("size", SIZES[:3])
def test_the_other_screens_are_tidy_and_each_problem_has_words_of_its_own(
    drive, network, size, language
):
    far = FarHost(network)
    driver = arcana(drive, size=size, language=language, flags={"join": far.target})
    assert_tidy(driver)
    assert_tidy(together(driver, far.tick, on("lobby")))
    for door in (-1, 2):  # the settings, and the list
        assert_tidy(driver.press("escape").settle())
        driver.app.ui.top.controls()[door].on_press()
        assert_tidy(driver.settle())
    said = set()
    for problem in get_args(Problem):
        driver.app.ui.show(problem_screen(driver.app, problem, print, on_retry=print))
        assert_tidy(driver.frames(2))
        said.add(tuple(driver.texts))
    assert len(said) == len(get_args(Problem))


def test_settings_are_stored_or_refused_and_flags_override_them_for_the_visit(drive):
    profile = Profile.in_memory()
    driver = arcana(drive, profile=profile).click("Cooperativo").settle().click("Nome e rede")
    typed(driver, "Nenhum", " Ana  Lú ")
    typed(driver, "Nenhum", "a/b").frames()
    assert any("não foi salvo" in text for text in driver.texts)
    driver.click("a/b").type("\b\b.org").frames().click("Voltar").settle()
    stored = profile.read(ONLINE)
    assert stored == OnlineSettings("Ana Lú", Servers(turn="turn:a.org:3478"))
    flags = {"tracker": [("ws://a",), ("ws://b",)], "stun": "", "turn": None, "turn-user": "u"}
    assert servers_for(stored.servers, flags) == Servers(
        ("ws://a", "ws://b"), "", "turn:a.org:3478", "u"
    )


def wild(shape, chance, count):
    """Any values within bounds, the bounds themselves among them."""
    lines = [
        chance.choice(
            [it.low, it.high, min(max(1, it.low), it.high), chance.uniform(it.low, it.high)], count
        )
        for it in shape.fields.values()
    ]
    return shape.pack([np.arange(count), *lines[1:]])


def wild_events(chance, first_id):
    form = chance.integers(len(event_rows.FORMS), size=30)
    share = chance.choice([0, 1, 0.3], (tables.EVENT_DETAILS, 30))
    low, high = event_rows._LOW[:, form], event_rows._HIGH[:, form]
    place = chance.choice([0, 50, tables.PLACE.high], (2, 30))
    return tables.EVENTS.pack(
        [first_id + np.arange(30), form, *place, *(low + (high - low) * share)]
    )


@pytest.mark.filterwarnings("error")
def test_no_snapshot_within_bounds_breaks_a_guest_s_picture(drive, network):
    far, chance = FarHost(network), np.random.default_rng(7)
    driver = together(arcana(drive, flags={"join": far.target}), far.tick, on("lobby"))
    far.world = step.create(far.host.start(1, lambda setup: at_realm(setup, 2)))
    together(driver, far.tick, on("play"))
    run, line = driver.app.scene._coop._online._party.run, list(tables.HEROES.fields).index
    for n in range(1, 80):
        given = {name: wild(it, chance, min(it.most, 6)) for name, it in tables.SHAPES.items()}
        given |= {name: wild_events(chance, 10_000 * n) for name in ("fleeting", "lasting")}
        given["run"][2], given["heroes"][1, :4], given["heroes"][line("spent")] = (
            tables.OUTCOMES.index("running"),
            range(4),
            0,
        )
        run.receive(Snapshot(10**6 + 2 * n, 0, given))
        assert driver.frames(2).state["screen"] == "play"
    driver.press("escape").settle().click("Sair da sala").settle().picture()
    assert driver.state["screen"] == "result"


def test_a_finger_types_an_address_and_a_code_on_the_screens_keys(drive, network):
    far = FarHost(network, closed=True)
    driver = arcana(drive).click("Cooperativo").settle().click("Entrar em uma sala").settle()
    tap(driver, "Código ou endereço", *far.target.address.host, "á:@", ":", "á:@")
    tap(driver, *str(far.target.address.port), "OK")
    assert "Sala fechada" in together(driver, far.tick, on("problem")).texts
    tap(driver.settle(), "Código da sala")
    tap(driver, *CODE.lower())
    assert together(tap(driver, "OK"), far.tick, on("lobby")).state["screen"] == "lobby"


def test_solo_play_loads_no_network_code():
    script = (
        "import sys, fliperama_games.catalog, fliperama_games.arcana.view.scene;"
        "network = {'asyncio', 'ssl', 'websockets', 'aiortc', 'fliperama.net.link'};"
        "print(*network & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "\n"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--join", "7K2"], "not a room code"),
        (["--host", "a:b"], "not an address"),
        (["--host", "--join", "127.0.0.1:9"], "only one"),
        (["--host", "203.0.113.9:4000"], "cannot listen"),
        (["--tracker", "udp://a.org"], "not a WebTorrent tracker"),
        (["--players", "5"], "from 1 to 4"),
    ],
)
def test_a_wrong_call_names_its_cause(flags, cause, tmp_path):
    finished = fliperama("arcana", *flags, "--screenshot", tmp_path / "unused.png")
    assert finished.returncode == 2 and cause in finished.stderr


def test_the_command_on_screen_installs_the_online_extra(drive):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = ["python", "-m", "pip", "install", *project["optional-dependencies"]["online"]]
    driver = drive(launcher)
    driver.app.ui.show(problem_screen(driver.app, "no_extra", lambda: None))
    command = driver.settle().click("Copiar o comando").app.ui.clipboard.paste()
    assert shlex.split(command) == wanted
    assert any(command in text for text in driver.texts)
