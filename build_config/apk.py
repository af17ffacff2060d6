"""`make apk`: from ready-made Android wheels to a signed APK in dist/."""

import os
import subprocess
import sys
from pathlib import Path
from string import Template
from zipfile import ZipFile

from build_config.android_needs import Kit, find_kit
from build_config.project import PROJECT, REQUIREMENTS, ROOT
from fliperama.assets import version
from fliperama.packaging.building import freeze, publish
from fliperama.packaging.staging import stage
from fliperama.packaging.targets import ANDROID, BuildError
from fliperama.packaging.wheels import download, emptied, repack

_WORK = PROJECT.work(ANDROID)
_DEBUG_KEY = "androiddebugkey", "android"  # the alias and password of every Android SDK's own


def manifest() -> str:
    major, minor, patch = map(int, version().split(".")[:3])
    template = Template((ROOT / "build_config" / "AndroidManifest.xml").read_text("utf-8"))
    return template.substitute(version=version(), version_code=10_000 * major + 100 * minor + patch)


def gather(kit: Kit) -> list[Path]:
    folder = emptied(_WORK / "wheels")
    download(ANDROID, folder, "-r", REQUIREMENTS / "android.txt")
    # msgpack publishes no pure wheel, but its package works without the compiled part.
    repack("msgpack", folder, suffixes=(".py",))
    return [kit.panda, kit.numpy, *sorted(folder.glob("*.whl"))]


def plan(wheels: list[Path]) -> None:
    (written := _WORK / "AndroidManifest.xml").write_text(manifest(), "utf-8")
    stage(
        PROJECT,
        ANDROID,
        wheels,
        application_id=PROJECT.application_id,
        android_abis=["arm64-v8a"],
        android_manifest_file=str(written),
    )


def _run(*call: str | Path) -> None:
    finished = subprocess.run(call, capture_output=True, text=True, check=False)
    if finished.returncode:
        said = (finished.stderr or finished.stdout).strip()[-600:]
        raise BuildError(f"{Path(call[0]).name} failed: {said}")


def _builder(kit: Kit) -> Path:
    _run(kit.python, "-m", "venv", "--clear", _WORK / "venv")
    python = _WORK / "venv" / "bin" / "python"
    _run(python, "-m", "pip", "install", kit.host_panda, "protobuf", "setuptools")
    return python


def _signing() -> list[str]:
    """bundletool's flags for the builder's key, or for a debug key that is made once."""
    if keystore := os.environ.get("KEYSTORE"):
        alias, password = os.environ.get("KEY_ALIAS"), os.environ.get("KEYSTORE_PASSWORD_FILE")
        if not (alias and password and Path(keystore).is_file() and Path(password).is_file()):
            raise BuildError("KEYSTORE must be a file, with KEY_ALIAS and KEYSTORE_PASSWORD_FILE")
        return [f"--ks={keystore}", f"--ks-key-alias={alias}", f"--ks-pass=file:{password}"]
    # Outside the checkout: an update installs only if it has the same key.
    debug, (alias, password) = Path.home() / ".android" / "debug.keystore", _DEBUG_KEY
    if not debug.exists():
        debug.parent.mkdir(exist_ok=True)
        key = "-keyalg", "RSA", "-validity", "10000", "-dname", "CN=Android Debug"
        _run(
            "keytool",
            "-genkeypair",
            "-keystore",
            debug,
            "-alias",
            alias,
            "-storepass",
            password,
            *key,
        )
    return [f"--ks={debug}", f"--ks-key-alias={alias}", f"--ks-pass=pass:{password}"]


def universal_apk(bundle: Path, bundletool: tuple[str, ...], signing: list[str]) -> Path:
    apks, apk = bundle.with_suffix(".apks"), bundle.with_suffix(".apk")
    _run(
        *bundletool,
        "build-apks",
        "--mode=universal",
        f"--bundle={bundle}",
        f"--output={apks}",
        *signing,
    )
    with ZipFile(apks) as archive:
        apk.write_bytes(archive.read("universal.apk"))
    return apk


def main() -> int:
    folder = os.environ.get("WHEELS")
    try:
        kit = find_kit(Path(folder).expanduser() if folder else None, os.environ.get("BUNDLETOOL"))
        signing = _signing()
        plan(gather(kit))
        bundle = freeze(PROJECT, ANDROID, _builder(kit))
        publish(PROJECT, universal_apk(bundle, kit.bundletool, signing))
        publish(PROJECT, bundle)
    except BuildError as error:
        print(f"make apk: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
