"""The mouse of a real window, read at chosen moments between the X server's events."""

import sys

import pytest

from tests.support.program import fliperama, json_lines

# A process of its own, because Xlib ends any process whose X server goes away.
READER = """
import json, subprocess, sys
from fliperama.input.desktop import KeyboardAndMouse
from fliperama.input.state import Input
from fliperama.render.display import Display

display = Display((320, 240), origin=(0, 0))
mouse, state = KeyboardAndMouse(display.window), Input("mouse")
for step in sys.argv[1:]:
    if step == "draw":  # which is when Panda3D collects the window's events
        display.draw()
    elif step == "poll":
        state.begin_frame(0.1)
        mouse.poll(state)
        for event in state.pointer_events:
            print(json.dumps([event.phase, event.x, event.y]))
    else:
        subprocess.run(["xdotool", *step.split()], check=True)
print(json.dumps(state.hover))
display.close()
"""
FRAME = "draw", "poll"
ENTER = *FRAME, "mousemove 5 5", *FRAME, "mousemove 10 10", *FRAME
FIRST, SECOND, CLICK = "mousemove 50 60", "mousemove 200 100", "click --delay 0 1"


@pytest.mark.parametrize(
    "steps",
    [
        (FIRST, CLICK, *FRAME, SECOND, CLICK),
        (FIRST, CLICK, SECOND, CLICK),
        ("draw", FIRST, "poll", CLICK, SECOND, CLICK),
        ("draw", FIRST, CLICK, SECOND, "poll", CLICK),
    ],
    ids=["two frames", "one frame", "a move between draw and poll", "a click between them"],
)
def test_each_click_lands_where_it_was_made(x_display, steps):
    steps = *ENTER, *steps, "mousemove 300 200", *FRAME
    finished = fliperama(*steps, command=(sys.executable, "-c", READER), DISPLAY=x_display)
    *events, hover = json_lines(finished)
    assert events == [["down", 50, 60], ["up", 50, 60], ["down", 200, 100], ["up", 200, 100]]
    assert hover == [300, 200]
