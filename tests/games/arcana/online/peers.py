"""Starts `peer` in a namespace, and watches its reports."""

import json
import subprocess
import sys

from tests.engine.net.namespaces import eventually
from tests.support.program import ROOT


class Peer:
    def __init__(self, machine, report, role, servers, options):
        given = json.dumps({"role": role, "report": str(report), "servers": servers} | options)
        call = sys.executable, "-m", "tests.games.arcana.online.peer", given
        self.process, self._report = machine.start(*call, cwd=ROOT, stderr=subprocess.PIPE), report

    def state(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return json.loads(self._report.read_text()) if self._report.exists() else None

    def wait(self, condition):
        return eventually(lambda: (now := self.state()) and condition(now) and now, self.state)

    def plays(self, ticks=60):
        state = self.wait(lambda now: now["problem"] or now["tick"] >= ticks)
        assert state["problem"] is None
        return state

    def problem(self):
        return self.wait(lambda now: now["problem"] or now["tick"])["problem"]
