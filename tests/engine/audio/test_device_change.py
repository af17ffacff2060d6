"""A real PulseAudio server of the test's own, with two outputs."""

import os
import subprocess
import sys

import pytest

from tests.engine.net.namespaces import eventually

pytestmark = pytest.mark.slow

PLAYING = """
import time
from fliperama.audio import Mixer
mixer = Mixer()
while mixer.available:
    mixer.update(0.1)
    time.sleep(0.1)
"""


def test_sound_follows_the_default_output(tmp_path):
    socket = tmp_path / "socket"
    own = {"HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path, "PULSE_SERVER": f"unix:{socket}"}
    environment = os.environ | {name: str(value) for name, value in own.items()}
    environment |= {"ALSOFT_DRIVERS": "pulse"}
    environment.pop("ALSOFT_CONF", None)
    modules = (
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        "module-null-sink sink_name=speakers",
        "module-null-sink sink_name=headphones",
    )

    def pactl(*words):
        return subprocess.run(["pactl", *words], env=environment, capture_output=True, text=True)

    def outputs_in_use():
        sinks = dict(
            line.split()[:2] for line in pactl("list", "short", "sinks").stdout.splitlines()
        )
        streams = pactl("list", "short", "sink-inputs").stdout.splitlines()
        return {sinks[line.split()[1]] for line in streams}

    call = "pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)
    processes = [subprocess.Popen(call, env=environment, stderr=subprocess.DEVNULL)]
    try:
        eventually(lambda: pactl("set-default-sink", "speakers").returncode == 0)
        processes.append(subprocess.Popen([sys.executable, "-c", PLAYING], env=environment))
        eventually(lambda: outputs_in_use() == {"speakers"})
        pactl("set-default-sink", "headphones")
        eventually(lambda: outputs_in_use() == {"headphones"})
    finally:
        for process in reversed(processes):
            process.kill()
            process.wait()
