import numpy as np
import platformdirs
import pytest

from fliperama.store.cache import ArrayCache

ARRAYS = {"names": np.array(["maré"]), "pixels": np.arange(5000, dtype=np.uint8)}


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / tmp_path.name).mkdir()
    (tmp_path / tmp_path.name / "model.py").write_text("red")
    return tmp_path / tmp_path.name / "model.py"


def cache(source, salt=b""):
    return ArrayCache("art", [source.parent.name], salt)


def test_arrays_come_back_until_their_source_or_salt_changes(source):
    assert cache(source).load() is None
    cache(source).store(ARRAYS).join()
    np.testing.assert_equal(cache(source).load(), ARRAYS)
    assert cache(source, b"other").load() is None
    source.write_text("blue")
    assert cache(source).load() is None


def test_a_damaged_file_is_a_miss_and_never_a_wrong_picture(source):
    cache(source).store(ARRAYS).join()
    path = platformdirs.user_cache_path("fliperama", appauthor=False) / "art.zip"
    whole = path.read_bytes()
    for at in range(0, len(whole), 7):
        for damaged in (whole[:at], whole[:at] + b"\xff" + whole[at + 1 :]):
            path.write_bytes(damaged)
            if (arrays := cache(source).load()) is not None:
                np.testing.assert_equal(arrays, ARRAYS)


def test_with_nowhere_to_write_nothing_is_kept(source, tmp_path):
    (tmp_path / "cache").write_text("a file, in the folder's way")
    cache(source).store(ARRAYS).join()
    assert cache(source).load() is None
