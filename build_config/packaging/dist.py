"""`make dist`: an archive in dist/ for each desktop."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from build_config.packaging.audit import faults
from build_config.packaging.commands import PLAN_VARIABLE
from build_config.packaging.staging import stage
from build_config.packaging.targets import DESKTOPS, ROOT, BuildError, Target, host
from build_config.packaging.wheels import emptied, gather

DIST = ROOT / "dist"


def freeze(target: Target, plan: Path, python: str | Path = sys.executable) -> Path:
    """Run `setup.py bdist_apps`, and return its archive, which is not yet in dist/."""
    drafts, log = emptied(target.work / "archive"), target.work / "build.log"
    with log.open("wb") as output:
        finished = subprocess.run(
            [python, "setup.py", "bdist_apps", "--dist-dir", drafts],
            cwd=ROOT,
            env=os.environ | {PLAN_VARIABLE: str(plan)},
            stdout=output,
            stderr=subprocess.STDOUT,
            check=False,
        )
    archives = list(drafts.glob(f"*{target.suffix}"))
    if finished.returncode or not archives:
        last = log.read_text("utf-8", "replace").strip().splitlines()[-1:]
        raise BuildError(f"bdist_apps failed for {target.name}: {''.join(last)} (see {log})")
    return archives[0]


def publish(archive: Path) -> Path:
    DIST.mkdir(exist_ok=True)
    done = archive.replace(DIST / archive.name)
    print(f"{done.relative_to(ROOT)}: {done.stat().st_size / 1e6:.1f} MB", flush=True)
    return done


def build(targets: list[Target]) -> None:
    wheels = {target: gather(target) for target in targets}  # first, so that a lack shows early
    for target in targets:
        archive = freeze(target, stage(target, wheels[target]))
        if found := faults(target, archive):
            raise BuildError("\n  ".join([f"the build for {target.name} is faulty:", *found]))
        publish(archive)


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser("make dist")
    parser.add_argument("targets", nargs="*", help=f"host, {', '.join(DESKTOPS)}")
    known, names = DESKTOPS | {"host": host()}, parser.parse_args(words).targets
    if unknown := [name for name in names if name not in known]:
        parser.error(f"unknown platform {unknown[0]!r}. Valid choices: {', '.join(known)}")
    possible = [
        each for each in DESKTOPS.values() if each.name != "linux_aarch64" or each == host()
    ]
    try:
        build([known[name] for name in names] or possible)
    except BuildError as error:
        print(f"make dist: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
