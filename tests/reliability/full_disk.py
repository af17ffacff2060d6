"""Plays on a small file system of its own, which fills up and is then cleared.

unshare -rm python -m tests.reliability.full_disk FOLDER space|files|later

It lacks space or room for files from the start, or runs out of space in play.
"""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from fliperama.app.app import App, Options
from fliperama.app.crash import report_crash
from fliperama.dev.console import Console
from fliperama.runs.launch import Launch
from fliperama.sim.clock import TICK_SECONDS
from fliperama.store.profile import Profile
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.catalog import CATALOG
from fliperama_games.recife.record import RECORD
from tests.games.arcana.view.playing import arcana, loaded
from tests.support.driver import Driver

CANNOT_SAVE = "Não foi possível salvar o"


@contextmanager
def full(disk, kind):
    (ballast := disk / "ballast").mkdir()
    with suppress(OSError):
        for number in count():
            (ballast / str(number)).write_bytes(bytes(0 if kind == "files" else 2**20))
    yield
    for each in ballast.iterdir():
        each.unlink()


def notices(driver):
    """All that the player is told from now on."""
    told = set()
    for _ in range(40):
        texts = [text for text in driver.frames(dt=1).texts if "possível" in text]
        assert all("disco está cheio" in text for text in texts if "progresso" in text), texts
        told |= {text.split(".")[0] for text in texts}
    return told


def play_a_round(driver):
    driver.app.start(lambda app: CATALOG.by_id["recife"].open(app, Launch(seed=1)))
    session = driver.settle().click("Começar").app.session
    session.player = session.match.rules.bot(session.match.setup, "good")
    while session.running:
        session.update(8 * TICK_SECONDS)
    return session.world.tally.score


def main(disk, kind):
    subprocess.run(
        ["mount", "-t", "tmpfs", "-o", "size=4m,nr_inodes=400", "none", disk], check=True
    )
    os.environ.pop("MESA_SHADER_CACHE_DIR", None)
    os.environ["XDG_CACHE_HOME"] = str(disk / "cache")
    data = disk / "data"
    with closing(Profile.open(data)) as profile:
        profile.update(PROGRESS, lambda progress: replace(progress, coins=77))
    options = Options(
        (480, 320), True, mute=True, record=disk / "r", data_dir=data, overrides={"quality": "low"}
    )
    with ExitStack() as filling:
        if kind != "later":
            filling.enter_context(full(disk, kind))
        profile = Profile.open(data)
        assert profile.read(PROGRESS).coins == 77
        driver = Driver(app := App(options, profile, CATALOG.packages))
        if kind == "later":
            filling.enter_context(full(disk, kind))
        app.addon = Console(app, CATALOG)

        score = play_a_round(driver)
        profile.flush()
        driver.press("f12").picture()
        wanted = {f"{CANNOT_SAVE} progresso", f"{CANNOT_SAVE} replay", f"{CANNOT_SAVE[:-1]}a foto"}
        assert (told := notices(driver)) == wanted, told
        assert driver.state["screen"] == "end"
        assert profile.read(RECORD).best_score == score > 0

        if kind == "later":  # once is enough: it bakes every sprite
            app.start(arcana)
            assert loaded(driver.frames()).state["screen"] == "menu"
            for thread in threading.enumerate():
                if thread.name == "cache":
                    thread.join()

        app.start(report_crash(app, RuntimeError("out of the blue")))
        assert any("podem não ter sido salvos" in text for text in driver.settle().texts)
        assert not list(disk.rglob("*.tmp"))
    app.close()
    profile.close()
    with closing(Profile.open(data)) as profile:
        assert (profile.read(RECORD).best_score, profile.read(PROGRESS).coins) == (score, 77)
        assert profile.take_notices() == []


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
