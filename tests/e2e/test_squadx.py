"""Squad-X in a real window, with a real mouse and keyboard."""

import pytest

from fliperama_games.squadx.rules.commands import Setup
from fliperama_games.squadx.rules.step import create
from tests.support.program import fliperama, json_lines

pytestmark = pytest.mark.slow


def test_a_drag_takes_the_squad_through_the_better_gate(window, tmp_path):
    start = create(Setup(1))
    row = [gate for gate in start.gates if gate.y == start.gates[0].y]
    best = max(row, key=lambda gate: gate.applied_to(start.squad.count))
    game = window("squadx", "--size", "400x600", "--quality", "low", "--record", "run.replay")
    game.click("Jogar fase 1")
    game.click("Começar")
    game.wait_for_screen("play")
    move = "mousemove", "--window", game.id
    game.xdotool(
        *move, 200, 450, "mousedown", 1, *move, 200 + round(best.x * 32), 450, "mouseup", 1
    )
    state = game.wait(lambda state: state["summary"]["soldiers"] != start.squad.count)
    assert abs(state["summary"]["x"] - best.x) < 0.6
    assert state["summary"]["soldiers"] == best.applied_to(start.squad.count)

    game.xdotool("keydown", "a" if best.x > 0 else "d")
    game.wait(lambda state: state["summary"]["x"] * best.x < 0)
    game.xdotool("keyup", "a", "keyup", "d")
    game.click("Sair da fase")
    game.wait_for_screen("map")
    assert game.close() == ""
    [verified] = json_lines(fliperama("replay", tmp_path / "run.replay", "--verify", "--json"))
    assert verified["summary"]["peak_soldiers"] >= best.applied_to(start.squad.count)
