"""The program in a process of its own."""

import ctypes
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, str(ROOT / "main.py"))
PATIENCE = 40


def fliperama(*arguments, command=COMMAND, cwd=None, timeout=60, **environment):
    """Run to the end, with no display unless one is given."""
    base = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    return subprocess.run(
        [*command, *map(str, arguments)],
        env=base | environment,
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=timeout,
        check=False,
    )


def complaints(stderr):
    """Less Xlib's remarks on the extensions that Xvfb lacks."""
    return re.sub(r"Xlib: .* missing on display .*\n", "", stderr)


def json_lines(finished):
    assert finished.returncode == 0, finished.stderr
    return [json.loads(line) for line in finished.stdout.splitlines()]


def find_widget(state, text):
    return next((w for w in state["widgets"] if text in w["text"] and w["clickable"]), None)


def texts(state):
    return [widget["text"] for widget in state["widgets"]]


def centre(widget):
    x, y, width, height = widget["rect"]
    return x + width // 2, y + height // 2


@contextmanager
def x_server():
    """An X server of our own, on the first free display number."""
    reader, writer = os.pipe()
    call = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    server = subprocess.Popen([*call, "-noreset"], pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    with os.fdopen(reader) as announcement:
        number = announcement.readline().strip()
    assert number, "Xvfb did not start"
    yield f":{number}"
    server.terminate()
    server.wait()


class Window:
    """A real window on an X server, watched through --inspect and driven by xdotool."""

    def __init__(
        self, display, folder, *arguments, command=COMMAND, title="Fliperama", **environment
    ):
        self._title = title
        self._environment = os.environ | {"DISPLAY": display} | environment
        self._inspected = folder / "inspect.json"
        self._inspected.unlink(missing_ok=True)
        self.data_dir = folder / "data"
        own = "--inspect", self._inspected, "--data-dir", self.data_dir
        self.process = subprocess.Popen(
            [*command, *map(str, (*arguments, *own))],
            env=self._environment,
            cwd=folder,
            stderr=subprocess.PIPE,
            text=True,
        )

    def open(self):
        self.wait(lambda state: state["widgets"])
        self.id = self.xdotool("search", "--name", f"^{self._title}$").split()[-1]
        self.xdotool("windowfocus", "--sync", self.id)
        return self

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def run(self, *words):
        call = list(map(str, words))
        return subprocess.check_output(call, env=self._environment, text=True, timeout=PATIENCE)

    def wait(self, condition, patience=PATIENCE):
        deadline, state = time.monotonic() + patience, None
        while time.monotonic() < deadline:
            assert self.process.poll() is None, self.process.stderr.read()
            if self._inspected.exists():
                state = json.loads(self._inspected.read_text("utf-8"))
                if condition(state):
                    return state
            time.sleep(0.02)
        raise AssertionError(f"it never came to pass; the screen held {state}")

    def state(self):
        return self.wait(lambda state: True)

    def wait_for_screen(self, name):
        return self.wait(lambda state: state["screen"] == name)

    def click_at(self, x, y):
        self.xdotool("mousemove", "--window", self.id, x, y, "click", "--delay", 0, 1)

    def click(self, text):
        self.click_at(*centre(find_widget(self.wait(lambda s: find_widget(s, text)), text)))

    def key(self, *names):
        self.xdotool("key", "--delay", 150, *names)

    def press_close_button(self):
        """Send what a window manager sends: Xvfb has none, and xdotool cannot."""
        x11, word = ctypes.CDLL("libX11.so.6"), ctypes.c_long
        x11.XOpenDisplay.restype = x11.XInternAtom.restype = word
        display, window = (
            word(x11.XOpenDisplay(self._environment["DISPLAY"].encode())),
            int(self.id),
        )
        atoms = (
            x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        protocols, delete = atoms
        # An XClientMessageEvent: type, serial, sent, display, window, message type, format, data.
        event = (word * 24)(33, 0, 1, display, window, protocols, 32, delete)
        x11.XSendEvent(display, word(window), 0, word(0), event)
        x11.XCloseDisplay(display)

    def close(self):
        """Ask it to end, and return what it wrote to stderr."""
        if self.process.poll() is None:
            self.process.terminate()
        try:
            return complaints(self.process.communicate(timeout=PATIENCE)[1])
        finally:
            self.process.kill()
