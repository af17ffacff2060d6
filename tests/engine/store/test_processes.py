"""Other windows, kills and a full disk, each in a real process."""

import itertools
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from fliperama.store.copies import BACKUP, MAIN
from fliperama.store.notice import Notice
from tests.engine.store.saves import deposit, set_aside, visit

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses signals and resource limits")
PRELUDE = """
import os, signal, sys, threading
from pathlib import Path
from tests.engine.store.saves import *
folder = Path(sys.argv[1])
"""
KILL_AT_STEP = """
steps_left = int(sys.argv[2])
def count(frame, event, function):
    global steps_left
    if event == "c_call" and function.__name__ in ("commit", "replace", "unlink", "flush"):
        steps_left -= 1
        if steps_left == 0:
            os.kill(os.getpid(), signal.SIGKILL)
threading.setprofile(count)
sys.setprofile(count)
deposit(folder, 1)
"""
LIMIT_FILES = """
import resource
def limit_files(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
"""


def start(code, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", PRELUDE + code, *map(str, arguments)],
        cwd=Path(__file__).parents[3],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def run(code, *arguments):
    with start(code, *arguments) as child:
        output, _ = child.communicate(timeout=60)
    return child.returncode, output.strip()


def coins_in_backup(folder):
    (folder / MAIN).write_bytes(b"")
    coins, notices = visit(folder)
    assert notices == [Notice.RESTORED]
    return coins


@pytest.mark.parametrize("damaged", [False, True])
def test_windows_that_open_and_write_at_once_lose_nothing(tmp_path, damaged):
    if damaged:
        deposit(tmp_path, 1000)
        (tmp_path / MAIN).write_bytes(b"garbage")
    code = """
print(flush=True)
sys.stdin.read()
profile = Profile.open(folder)
for _ in range(15):
    profile.update(WALLET, earn(1))
    profile.flush()
profile.close()
print(*(notice.name for notice in profile.take_notices()))
"""
    with ExitStack() as stack:
        windows = [stack.enter_context(start(code, tmp_path)) for _ in range(3)]
        for window in windows:
            window.stdout.readline()
        for window in windows:
            window.stdin.close()
        notices = [notice for window in windows for notice in window.stdout.read().split()]
    assert visit(tmp_path) == (1045 if damaged else 45, [])
    assert notices.count("RESTORED") == len(set_aside(tmp_path)) == int(damaged)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("damaged", [None, MAIN, BACKUP])
def test_a_kill_at_any_step_of_a_write_or_a_recovery_loses_nothing(tmp_path, damaged):
    outcomes = set()
    for step in itertools.count(1):
        deposit(folder := tmp_path / str(step), 7)
        if damaged:
            (folder / damaged).write_bytes(b"garbage")
        status, _ = run(KILL_AT_STEP, folder, step)
        if status != -signal.SIGKILL:
            break
        coins, notices = visit(folder)
        assert notices in ([], [Notice.RESTORED] * (damaged == MAIN))
        assert not list(folder.glob("*.conflict-*"))
        outcomes.add(coins)
        assert (b"garbage" in set_aside(folder)) == bool(damaged)
        assert coins_in_backup(folder) == coins
    assert (status, outcomes) == (0, {7, 8})


@posix_only
def test_a_kill_with_the_file_half_written_is_rolled_back(tmp_path):
    deposit(tmp_path, 7)
    before = (tmp_path / MAIN).read_bytes()
    code = """
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
limit_files(20_000)
Profile.open(folder).update(WALLET, lambda wallet: Wallet(8, "x" * 50_000))
"""
    assert run(LIMIT_FILES + code, tmp_path) == (-signal.SIGXFSZ, "")
    assert (tmp_path / MAIN).read_bytes() != before
    assert visit(tmp_path) == (7, [])


@posix_only
def test_a_flushed_change_is_in_the_backup_when_the_kill_comes(tmp_path):
    code = """
profile = Profile.open(folder)
for _ in range(3):
    profile.update(WALLET, earn(1))
    profile.flush()
os.kill(os.getpid(), signal.SIGKILL)
"""
    assert run(code, tmp_path) == (-signal.SIGKILL, "")
    assert coins_in_backup(tmp_path) == 3


@posix_only
@pytest.mark.parametrize("damaged", [False, True])
def test_a_full_disk_is_reported_once_and_the_changes_are_retried(tmp_path, damaged):
    deposit(tmp_path, 7)
    if damaged:
        (tmp_path / MAIN).write_bytes(b"garbage")
    code = """
limit_files(0)
profile = Profile.open(folder)
for _ in range(3):
    profile.update(WALLET, earn(1))
    profile.flush()
print(profile.read(WALLET).coins, *(notice.name for notice in profile.take_notices()))
limit_files(resource.RLIM_INFINITY)
profile.close()
"""
    said = "10 RESTORED WRITE_FAILED" if damaged else "10 WRITE_FAILED"
    assert run(LIMIT_FILES + code, tmp_path) == (0, said)
    assert visit(tmp_path) == (10, [])
    assert set_aside(tmp_path) == [b"garbage"] * damaged


def test_a_program_that_ends_without_closing_still_saves(tmp_path):
    assert run("Profile.open(folder).update(WALLET, earn(5)); sys.exit(3)", tmp_path) == (3, "")
    assert visit(tmp_path) == (5, [])
