"""From a project to its archives."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from fliperama.errors import tell_terminal
from fliperama.packaging.audit import faults
from fliperama.packaging.project import Project
from fliperama.packaging.staging import stage
from fliperama.packaging.targets import BuildError, Target
from fliperama.packaging.wheels import emptied, gather


def build(project: Project, targets: Sequence[Target]) -> None:
    """An archive reaches `dist` only after its audit."""
    wheels = {}
    for target in targets:  # all of them first, so that a lack shows early
        tell_terminal(f"{target.name}: gathering wheels")
        wheels[target] = gather(project, target)
    for target in targets:
        tell_terminal(f"{target.name}: freezing")
        stage(project, target, wheels[target])
        archive = freeze(project, target)
        if found := faults(project, target, archive):
            raise BuildError("\n  ".join([f"the build for {target.name} is faulty:", *found]))
        publish(project, archive)
    tell_terminal(f"Players open {project.program}. In a terminal, run {project.console}.")


def freeze(project: Project, target: Target, python: str | Path = sys.executable) -> Path:
    """Run `bdist_apps` on what is staged, and return its archive, which is not yet in dist/."""
    work = project.work(target)
    drafts, log = emptied(work / "archive"), work / "build.log"
    script = [project.setup_script] if project.setup_script else ["-m", f"{__package__}.commands"]
    with log.open("wb") as output:
        finished = subprocess.run(
            [python, *script, "bdist_apps", "--dist-dir", drafts],
            cwd=work,
            stdout=output,
            stderr=subprocess.STDOUT,
            check=False,
        )
    archives = list(drafts.glob(f"*{target.suffix}"))
    if finished.returncode or not archives:
        last = log.read_text("utf-8", "replace").strip().splitlines()[-1:]
        raise BuildError(f"bdist_apps failed for {target.name}: {''.join(last)} (see {log})")
    return archives[0]


def publish(project: Project, archive: Path) -> Path:
    (dist := project.folder / "dist").mkdir(exist_ok=True)
    done = archive.replace(dist / archive.name)
    print(f"{done}: {done.stat().st_size / 1e6:.1f} MB", flush=True)
    return done
