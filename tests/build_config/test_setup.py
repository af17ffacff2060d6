"""The Makefile and the set-up script, on a PATH whose installers only keep a log."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs make and a POSIX shell")

ROOT = Path(__file__).parents[2]
PLAY = ["libgl1", "libegl1", "libgl1-mesa-dri", "libegl-mesa0", "libgles2", "libx11-6"]
TEST = ["xvfb", "xdotool", "glslang-tools"]
SLOW = ["git", "coturn", "nftables", "iproute2", "aapt", "android-framework-res", "qemu-user"]
SLOW += ["openbox", "wmctrl", "x11-utils", "xclip", "pulseaudio", "pulseaudio-utils"]
PYTEST = "pytest --quiet --numprocesses logical --dist worksteal"
CHECKS = ["ruff check .", "ruff format --check .", "mypy", "lint-imports", PYTEST]
SLOW_CHECKS = ["python -m build_config.environments", f"{PYTEST} -m slow"]
DIST_TEST = ["python -m build_config.dist", "python -m build_config.other_cpu"]
DIST_TEST += ["pytest -m frozen tests/frozen"]
REAL_TOOLS = ["bash", "cmp", "cp", "dirname", "echo", "env", "grep", "make", "mkdir", "rm", "sh"]
STAND_INS = {
    "id": 'echo "${USER_ID:-0}"',
    "uname": 'echo "${SYSTEM:-Linux}"',
    "sudo": 'echo sudo >>"$LOG"; [ -z "$NO_RIGHTS" ] && "$@"',
    "dpkg-query": 'for name in $INSTALLED; do printf "<$name installed>"; done',
    "apt-get": 'shift 3; echo "apt-get $DEBIAN_FRONTEND $*" >>"$LOG"',
    "node": "",
    "npm": 'echo npm >>"$LOG"; [ -z "$NPM_FAILS" ]',
    "checker": 'set -- "${0##*/}" "$@"; echo "$*" >>"$LOG"; [ "$1" != "$FAILING" ]',
    "python3": """
case "$*" in
    *ensurepip*) [ -z "$NO_VENV" ] || grep -qs venv "$LOG" ;;
    *"import pybullet"*) [ -z "$NO_WHEEL" ] || [ -e .venv/pybullet ] ;;
    *Python.h*) [ -z "$NO_HEADERS" ] || echo python3.11-dev ;;
    *".[pybullet]")
        echo "pip pybullet $CFLAGS $CXXFLAGS" >>"$LOG"
        [ -z "$BUILD_FAILS" ] && : >.venv/pybullet ;;
    *base_prefix*) echo IDENTITY ;;
    *sys.executable*) echo "$0" ;;
    *%d-venv*) echo python3.11-venv ;;
    "-m venv .venv")
        echo "venv IDENTITY" >>"$LOG"
        mkdir .venv/bin
        cp "$0" .venv/bin/python
        for tool in pip ruff mypy lint-imports pytest; do cp "$PATH/checker" .venv/bin/$tool; done
        echo "command = python -m venv $PWD/.venv" >.venv/pyvenv.cfg ;;
    "-m pip "*)
        shift 4
        echo "pip $*" >>"$LOG"
        [ -z "$KILL_SETUP" ] || kill -9 $PPID
        [ "$2" != "$PIP_LACKS" ] || exit 1
        exit "${PIP_STATUS:-0}" ;;
    *) echo "python $*" >>"$LOG" ;;
esac""",
}


class Machine:
    def __init__(self, folder):
        self.log = folder / "log"
        self.bin = folder / "bin"
        self.checkout = folder / "my checkout"
        self.bin.mkdir()
        for name in ("Makefile", "pyproject.toml", "build_config/setup.sh", ".ci/run"):
            (self.checkout / name).parent.mkdir(exist_ok=True)
            shutil.copy(ROOT / name, self.checkout / name)
        for name in REAL_TOOLS:
            (self.bin / name).symlink_to(shutil.which(name))
        for name, script in STAND_INS.items():
            self.install(name, script)

    def install(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\n{script.replace('IDENTITY', name)}\n")
        (self.bin / name).chmod(0o755)

    def run(self, *command, succeeds=True, **variables):
        """Return what the stand-ins were asked to do."""
        self.log.write_text("")
        installed = " ".join(PLAY + TEST + SLOW)
        base = {"PATH": str(self.bin), "LOG": str(self.log), "INSTALLED": installed}
        result = subprocess.run(
            command, cwd=self.checkout, env=base | variables, capture_output=True, text=True
        )
        self.output = result.stdout + result.stderr
        assert (result.returncode == 0) == succeeds, self.output
        return self.log.read_text().splitlines()

    def play(self, *arguments, **options):
        return self.run("make", "play", *arguments, **options)


FIRST_PLAY = ["venv python3", "pip -e .", "pip -e .[online]", "python main.py"]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def apt(*packages):
    return [
        "apt-get noninteractive update",
        f"apt-get noninteractive install -y {' '.join(packages)}",
    ]


def test_plain_make_lists_the_targets_and_installs_nothing(machine):
    assert machine.run("make") == []
    for target in ("play", "test", "test-slow", "lint", "bench", "catalogs", "clean"):
        assert f"make {target} " in machine.output


def test_play_sets_up_a_fresh_machine_once(machine):
    assert machine.play(INSTALLED="") == apt(*PLAY) + FIRST_PLAY
    assert machine.play("ARGS=recife --seed 3") == ["python main.py recife --seed 3"]


def test_test_adds_only_what_play_left_out(machine):
    machine.play()
    steps = machine.run("make", "test", INSTALLED=" ".join(PLAY))
    assert steps == [*apt(*TEST), "pip -e .[dev]", *CHECKS]
    assert machine.run("make", "test") == CHECKS


def test_the_slow_tests_add_their_own_tools(machine):
    machine.run("make", "test")
    steps = machine.run("make", "test-slow", INSTALLED=" ".join(PLAY + TEST))
    assert steps == [*apt(*SLOW), "npm", *SLOW_CHECKS]
    assert machine.run("make", "test-slow") == SLOW_CHECKS


def test_ci_runs_every_check_and_leaves_play_ready(machine):
    assert machine.run(machine.checkout / ".ci/run")[2:] == [
        *CHECKS,
        "npm",
        *SLOW_CHECKS,
        *DIST_TEST,
    ]
    assert machine.play() == ["python main.py"]


def test_the_first_failing_check_stops_the_rest(machine):
    assert machine.run("make", "-j4", "test", succeeds=False, FAILING="mypy")[2:] == CHECKS[:3]


def test_packages_are_installed_again_only_when_pyproject_changes(machine):
    machine.play()
    (machine.checkout / "pyproject.toml").touch()
    assert machine.play() == ["python main.py"]
    (machine.checkout / "pyproject.toml").write_text("# changed")
    assert machine.play() == FIRST_PLAY[1:]


@pytest.mark.parametrize("interruption", [{"KILL_SETUP": "1"}, {"PIP_STATUS": "137"}])
def test_an_interrupted_set_up_is_redone(machine, interruption):
    machine.play(succeeds=False, **interruption)
    assert machine.play() == FIRST_PLAY


def test_a_failed_install_is_retried_and_spoils_nothing(machine):
    machine.play()
    machine.run("make", "test", succeeds=False, PIP_STATUS="1")
    assert machine.play() == ["python main.py"]
    assert machine.run("make", "test") == ["pip -e .[dev]", *CHECKS]


def test_a_moved_checkout_gets_a_new_environment(machine):
    machine.play()
    machine.checkout = machine.checkout.rename(machine.checkout.with_name("moved"))
    assert machine.play() == FIRST_PLAY


def test_an_ordinary_user_installs_through_sudo(machine):
    update, install = apt("libgl1")
    steps = machine.play(USER_ID="1000", INSTALLED=" ".join(PLAY[1:]))
    assert steps == ["sudo", update, "sudo", install, *FIRST_PLAY]


def test_without_the_rights_it_names_the_packages_and_goes_on(machine):
    steps = machine.play(USER_ID="1000", NO_RIGHTS="1", INSTALLED=" ".join(PLAY[1:]))
    assert steps == ["sudo", "sudo", *FIRST_PLAY]
    assert "As root, run: apt-get install libgl1\n" in machine.output


def test_on_another_system_it_names_the_packages_and_goes_on(machine):
    (machine.bin / "apt-get").unlink()
    assert machine.play() == FIRST_PLAY
    assert " ".join(PLAY) in machine.output


def test_the_venv_module_is_installed_if_python_lacks_it(machine):
    assert machine.play(NO_VENV="1") == apt("python3.11-venv") + FIRST_PLAY


def test_a_venv_module_that_cannot_be_installed_is_named(machine):
    (machine.bin / "apt-get").unlink()
    assert machine.play(succeeds=False, NO_VENV="1") == []
    assert "lacks the venv module" in machine.output


def test_an_old_python_is_passed_over(machine):
    machine.install("python3", "exit 1")
    assert machine.play(succeeds=False) == []
    assert "no Python 3.11 or later" in machine.output
    machine.install("python3.12", STAND_INS["python3"])
    assert machine.play()[0] == "venv python3.12"


def test_naming_a_python_replaces_the_environment_only_with_a_good_one(machine):
    machine.play()
    assert machine.play("PYTHON=absent", succeeds=False) == []
    assert "PYTHON=absent is not Python 3.11 or later" in machine.output
    assert machine.play("PYTHON=python3") == ["python main.py"]
    machine.install("other", STAND_INS["python3"])
    assert machine.play("PYTHON=other") == ["venv other", *FIRST_PLAY[1:]]


COMPILE = "pip pybullet -O2 -g0 -DNDEBUG -O2 -g0 -DNDEBUG"


def test_with_no_wheel_play_compiles_pybullet_once_and_says_so(machine):
    steps = machine.play(NO_WHEEL="1", NO_HEADERS="1")
    assert steps == [*FIRST_PLAY[:3], *apt("g++", "python3.11-dev"), COMPILE, "python main.py"]
    assert "compiles once" in machine.output
    assert machine.play(NO_WHEEL="1") == ["python main.py"]


def test_play_goes_on_without_pybullet_and_does_not_try_again(machine):
    assert machine.play(NO_WHEEL="1", BUILD_FAILS="1")[-2:] == [COMPILE, "python main.py"]
    assert "will run on Panda3D's Bullet" in machine.output
    assert machine.play(NO_WHEEL="1") == ["python main.py"]


def test_off_linux_only_the_tests_compile_pybullet(machine):
    (machine.bin / "apt-get").unlink()
    assert machine.play(NO_WHEEL="1", SYSTEM="Darwin") == FIRST_PLAY
    steps = machine.run("make", "test", NO_WHEEL="1", SYSTEM="Darwin")
    assert steps == ["pip -e .[dev]", COMPILE, *CHECKS]


def test_the_tests_never_run_without_pybullet(machine):
    machine.play(NO_WHEEL="1", BUILD_FAILS="1")
    steps = machine.run("make", "test", succeeds=False, NO_WHEEL="1", BUILD_FAILS="1")
    assert steps[-1] == COMPILE
    assert "could not install pybullet" in machine.output
    assert machine.run("make", "test", NO_WHEEL="1") == [*apt("g++"), COMPILE, *CHECKS]


def test_play_goes_on_without_the_online_extra_and_does_not_try_again(machine):
    assert machine.play(PIP_LACKS=".[online]") == FIRST_PLAY
    assert "by address only" in machine.output
    assert machine.play() == ["python main.py"]


def test_coturn_is_masked_before_it_is_installed_and_one_already_there_is_left_alone(machine):
    machine.install("systemctl", 'echo "systemctl $*" >>"$LOG"')
    update, install = apt("coturn")
    others = " ".join(name for name in PLAY + TEST + SLOW if name != "coturn")
    steps = machine.run("make", "setup-slow", INSTALLED=others)
    assert steps[:3] == [update, "systemctl mask coturn.service", install]
    assert machine.run("make", "setup-slow", INSTALLED=" ".join(PLAY + TEST[1:] + SLOW)) == apt(
        "xvfb"
    )


def test_node_comes_from_debian_only_where_there_is_none(machine):
    (machine.bin / "node").unlink()
    assert machine.run("make", "setup-slow")[:2] == apt("nodejs")


def test_a_failed_npm_install_stops_the_tests_and_is_retried(machine):
    assert machine.run("make", "test-slow", succeeds=False, NPM_FAILS="1")[-1] == "npm"
    assert machine.run("make", "test-slow") == ["npm", *SLOW_CHECKS]
