import sys

import pytest

from tests.support.program import ROOT, fliperama

pytestmark = pytest.mark.slow

FULL_DISK = "unshare", "-rm", sys.executable, "-m", "tests.reliability.full_disk"


@pytest.mark.parametrize("lacking", ["space", "files", "later"])
def test_the_game_says_so_goes_on_and_stores_all_once_there_is_room(tmp_path, lacking):
    (disk := tmp_path / "disk").mkdir()
    run = fliperama(disk, lacking, command=FULL_DISK, cwd=ROOT, timeout=600, TMPDIR=str(tmp_path))
    assert run.returncode == 0, run.stderr
    assert f"cannot write {disk}/r: No space left" in run.stderr
    assert lacking != "later" or "arcana.zip: No space left" in run.stderr
    assert "Progress is stored" not in run.stderr
    [log] = (tmp_path / "fliperama/crashes").glob("*.log")
    assert f"log: {log}" in run.stderr
    assert "out of the blue" in log.read_text()


def test_a_replay_that_cannot_be_written_on_leaving_is_an_error(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    fill = 'mount -t tmpfs -o size=4k none "$0"; head -c 4096 /dev/zero > "$0/ballast"; exec "$@"'
    command = "unshare", "-rm", "sh", "-ec", fill, str(disk), sys.executable, str(ROOT / "main.py")
    picture = "--screenshot", tmp_path / "a.png", "--size", "160x90"
    run = fliperama("recife", "--bot", "--record", disk / "r", *picture, command=command)
    assert run.returncode == 2
    assert run.stderr == f"fliperama: cannot write {disk}/r: No space left on device\n"
