"""What stops a build early, and the Android manifest. tests/frozen plays the builds."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from zipfile import ZipFile

import pytest

from build_config import apk
from build_config.android_needs import find_kit
from build_config.project import PROJECT, REQUIREMENTS, ROOT
from fliperama.assets import version
from fliperama.packaging.building import build
from fliperama.packaging.icons import write_icons
from fliperama.packaging.targets import DESKTOPS, BuildError
from fliperama.packaging.wheels import engine_requirements

FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
PANDA = "panda3d-1.11.0.dev1-cp313-cp313-android_arm64.whl"
PARTS = {
    "Bullet": "panda3d/bullet.so",
    "OpenAL": "panda3d/libp3openal_audio.so",
    "OpenGL ES": "panda3d/libpandagles2.so",
    "sqlite3": "deploy_libs/_sqlite3.cpython-313-aarch64-linux-android.so",
    "deployment stub": "deploy_libs/libdeploy-stubw.so",
    "Java activity": "deploy_libs/classes.dex",
}


def write_wheel(path, names=()):
    with ZipFile(path, "w") as wheel:
        for name in names:
            wheel.writestr(name, "")


@pytest.fixture
def kit(tmp_path, monkeypatch):
    """A folder with the name of every wheel and program that an APK needs."""
    write_wheel(tmp_path / PANDA, PARTS.values())
    write_wheel(tmp_path / "panda3d-1.11.0.dev1-cp313-cp313-manylinux2014_x86_64.whl")
    write_wheel(tmp_path / "numpy-2.6.0-cp313-cp313-android_24_arm64_v8a.whl")
    for program in ("python3.13", "java", "keytool", "bundletool"):
        (tmp_path / program).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def missing(folder):
    with pytest.raises(BuildError) as error:
        find_kit(folder, None)
    return str(error.value).splitlines()[1:]


def test_a_whole_kit_is_accepted_with_bundletool_as_a_program_or_a_jar(kit):
    assert (find_kit(kit, None).panda.name, find_kit(kit, None).python) == (PANDA, "python3.13")
    jar = str(kit / "bundletool")
    assert find_kit(kit, jar).bundletool == ("java", "-jar", jar)


@pytest.mark.parametrize("part", PARTS)
def test_a_part_that_the_wheel_lacks_is_named(kit, part):
    write_wheel(kit / PANDA, [name for each, name in PARTS.items() if each != part])
    [line] = missing(kit)
    assert part in line


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("panda3d*android*", "Panda3D 1.11 wheel for Android"),
        ("panda3d*linux*", "Panda3D for this machine"),
        ("numpy*", "pip download numpy"),
        ("python3.13", "python3.13 on the PATH"),
        ("java", "default-jdk"),
        ("bundletool", "bundletool/releases"),
    ],
)
def test_a_missing_wheel_or_tool_is_named_with_where_to_get_it(kit, pattern, words):
    next(kit.glob(pattern)).unlink()
    [line] = missing(kit)
    assert words in line


def test_make_apk_names_everything_at_once_and_writes_nothing(tmp_path):
    (tmp_path / PANDA).write_text("half a download")
    call = [sys.executable, "-m", "build_config.apk"]
    environment = os.environ | {"WHEELS": str(tmp_path), "PATH": str(tmp_path)}
    finished = subprocess.run(call, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert finished.returncode == 2
    for words in ("damaged", "numpy", "java", "keytool", "bundletool", "python3.13"):
        assert words in finished.stderr
    assert not list(ROOT.glob("dist/*android*"))


def test_a_missing_desktop_wheel_stops_the_build_before_any_archive(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(BuildError, match=r"a wheel for win_amd64 is missing: .*dacite"):
        build(replace(PROJECT, folder=tmp_path), [DESKTOPS["win_amd64"]])
    assert not (tmp_path / "dist").exists()


def test_the_android_build_takes_every_package_that_solo_play_imports():
    listed = (REQUIREMENTS / "android.txt").read_text().split()
    unneeded = "panda3d-gltf", "panda3d-simplepbr", "psutil", "tqdm"
    apart = "panda3d", "numpy", "msgpack"
    desktop_only = "pysdl2", "pysdl2-dll"
    for line in engine_requirements():
        assert re.split("[<>=]", line)[0] in (*listed, *unneeded, *apart, *desktop_only)
    assert not set(listed) & set(desktop_only)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="aapt comes from Debian")
def test_the_manifest_passes_aapt(tmp_path):
    for folder in ("raw", "mipmap-mdpi"):
        (tmp_path / "res" / folder).mkdir(parents=True)
    write_icons(PROJECT.icon, tmp_path)[2].rename(tmp_path / "res/mipmap-mdpi/ic_launcher.png")
    # Panda3D's packer takes a resource's whole file name. aapt takes it in small letters, bare.
    (tmp_path / "res/raw/fliperama").touch()
    manifest = apk.manifest().replace("@raw/Fliperama.so", "@raw/fliperama")
    (tmp_path / "AndroidManifest.xml").write_text(manifest)
    pack = "package", "-M", "AndroidManifest.xml", "-S", "res", "-I", FRAMEWORK, "-F", "out.apk"
    subprocess.run(["aapt", *pack], cwd=tmp_path, check=True)
    facts = subprocess.check_output(["aapt", "dump", "badging", tmp_path / "out.apk"], text=True)
    code = int("{}{:0>2}{:0>2}".format(*version().split(".")))
    for fact in (
        f"package: name='org.fliperama.games' versionCode='{code}' versionName='{version()}'",
        "targetSdkVersion:'36'",
        "uses-permission: name='android.permission.INTERNET'",
        "launchable-activity: name='org.panda3d.android.PythonActivity'",
        "uses-gl-es: '0x30000'",
    ):
        assert fact in facts
