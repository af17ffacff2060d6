"""Leads the monkey to the screens that it has seen least. It learns the way by trying."""

import re
import time
from collections import Counter

from fliperama.ui.entry import TextEntry

_KEYS = {"back": ("escape",), "sit down": ("space", "space", "enter", "enter"), "chat": ("t",)}


class Guide:
    def __init__(self, app, hands):
        self._app, self._hands = app, hands
        self._moves, self._leads_to, self._tries = {}, {}, Counter()

    def lead(self, wanted):
        """One step towards a wanted screen, or else towards the move that is least tried."""
        top = self._app.ui.top
        if top is None or not top.ready:
            return
        here, controls = top.name, {}
        for control in top.controls():
            controls.setdefault(re.sub(r"\d+", "", control.accessible_text() or "")[:20], control)
        self._moves[here] = [
            *controls,
            "back",
            "type",
            "wait",
            *["sit down", "chat"] * (not top.menu),
        ]
        first_steps = self._first_steps(here)
        goal = next((name for name in first_steps if name in wanted and name != here), None)
        move = first_steps.get(goal)
        if goal is None:
            options = [(name, move) for name in first_steps for move in self._moves.get(name, ())]
            name, move = min(options, key=self._tries.__getitem__)
            move = move if name == here else first_steps[name]
        self._make(move, controls.get(move))
        self._tries[here, move] += 1
        self._leads_to[here, move] = self._app.ui.top and self._app.ui.top.name

    def _first_steps(self, here):
        """For each screen within reach, nearest first, the move from here that sets out for it."""
        steps, queue = {here: None}, [here]
        for name in queue:
            for move in self._moves.get(name, ()):
                if (there := self._leads_to.get((name, move))) and there not in steps:
                    steps[there] = steps[name] or move
                    queue.append(there)
        return steps

    def _make(self, move, control):
        app, hands = self._app, self._hands
        if control:
            app.input.device = "touch"
            control.on_press()
        elif move == "type":
            for entry in app.ui.top.controls():
                if isinstance(entry, TextEntry):
                    app.input.device = "keyboard"
                    entry.begin("")
                    hands.type("127.0.0.1:9\r")
                    break
        elif move == "wait":
            time.sleep(0.5 * (app.ui.top.name == "connecting"))
            hands.frames(4, dt=0.25)
        else:
            hands.press(*_KEYS[move])
        hands.frames(2 if control else 1)
