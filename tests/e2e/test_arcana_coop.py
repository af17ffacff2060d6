"""Four real windows in one room, each behind a NAT of its own, in namespaces with no way out."""

import re
from contextlib import closing

import pytest

from tests.engine.net.namespaces import PATIENCE, STUN, Internet
from tests.support.program import COMMAND, Window, fliperama, texts

pytestmark = pytest.mark.slow

SMALL = "--size", "640x360", "--quality", "low", "--fps", 8, "--mute"


def test_four_meet_through_a_tracker_and_a_killed_guest_comes_back(x_display, tmp_path):
    assert fliperama("arcana", "--screenshot", tmp_path / "baked.png").returncode == 0
    windows, replay = [], tmp_path / "room.replay"

    def launch(machine, name, *flags):
        (folder := tmp_path / name).mkdir(exist_ok=True)
        command = (*machine.prefix, *COMMAND)
        windows.append(Window(x_display, folder, "arcana", *SMALL, *flags, command=command))
        return windows[-1]

    def shows(window, **figures):
        return window.wait(lambda state: figures.items() <= state["summary"].items(), PATIENCE)

    def says(window, words):
        return window.wait(lambda state: words in " ".join(texts(state)), PATIENCE)

    with closing(Internet(tmp_path)) as internet:
        try:
            internet.coturn()
            flags = "--bot", "--tracker", internet.tracker()[0], "--stun", STUN
            homes = [internet.machine(nat="cone") for _ in range(4)]
            host = launch(homes[0], "host", *flags, "--host", "--players", 4, "--record", replay)
            lobby = says(host, "Na internet")
            code = next(text for text in texts(lobby) if re.fullmatch(r"\w{5}-\w{5}", text))
            guests = []
            for seat in (1, 2, 3):
                guests.append(launch(homes[seat], f"guest{seat}", *flags, "--join", code.lower()))
                guests[-1].wait(lambda state: state["screen"] in ("lobby", "play"), PATIENCE)
            summaries = [shows(window, players=4)["summary"] for window in (host, *guests)]
            assert {each["hero"] for each in summaries} == {"blue", "red", "green", "purple"}
            before = guests[1].wait(lambda state: state["summary"]["kills"], PATIENCE)["summary"]

            windows.remove(guests[1])
            guests[1].process.kill()
            guests[1].close()
            says(host, "reconectando")
            guests[1] = launch(homes[2], "guest2", *flags, "--join", code)
            after = shows(guests[1], players=4)["summary"]
            assert after["hero"] == before["hero"] and after["coins"] >= before["coins"]
            assert after["seconds"] > before["seconds"]
            host.wait(lambda state: "reconectando" not in " ".join(texts(state)), PATIENCE)

            assert host.close() == ""
            windows.remove(host)
            for guest in guests:
                says(guest, "O anfitrião saiu.")
        finally:
            endings = [(window.close(), window.process.returncode) for window in windows]
    assert endings == [("", 0)] * 3
    assert fliperama("replay", replay, "--verify").returncode == 0
