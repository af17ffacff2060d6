"""deploy-ng's commands, run in a process of their own, from a build's work folder.

For Android this runs under another Python, which has Panda3D 1.11 and nothing of ours installed.
"""

import json
import sys
from pathlib import Path
from typing import Any, ClassVar

PLAN_FILE = "plan.json"


def main() -> None:
    from direct.dist import commands
    from setuptools import setup

    if not Path(PLAN_FILE).is_file():
        sys.exit("Run `make dist` or `make apk`: they gather what this command needs.")
    plan = json.loads(Path(PLAN_FILE).read_text("utf-8"))

    class BuildApps(commands.build_apps):
        log_filename: str | None
        default_file_handlers: ClassVar[dict[str, Any]] = {}  # or it would convert .egg files

        def download_wheels(self, platform: str) -> list[str]:
            """Its own download takes one platform tag, and would bring `av`."""
            return list(plan["wheels"])

        def expand_path(self, path: Any, platform: str) -> Any:
            """Asked once for each program. Only the first, the game, writes to the log."""
            self.log_filename = None
            return super().expand_path(path, platform)

        def run(self) -> None:
            # Else a module that no wheel has would be taken from this machine's packages.
            whole = sys.path
            standard = [each for each in whole if _is_standard(each)]
            sys.path = [str(Path("source").absolute()), *standard]
            try:
                super().run()
            finally:
                sys.path = whole
            if self.platforms != ["android"]:
                from fliperama.packaging.mending import Build, mend

                mend(Build(self.platforms[0], **plan["mending"], wheels=plan["wheels"]))

    [platform] = plan["build_apps"]["platforms"]
    installer = "aab" if platform == "android" else "zip" if "win" in platform else "xztar"
    setup(
        **plan["metadata"],
        packages=[],
        cmdclass={"build_apps": BuildApps, "bdist_apps": commands.bdist_apps},
        options={
            "build_apps": plan["build_apps"],
            "bdist_apps": {"installers": {platform: [installer]}},
        },
    )


def _is_standard(folder: str) -> bool:
    inside = Path(folder).is_relative_to(sys.base_prefix)
    return inside and not {"site-packages", "dist-packages"} & set(Path(folder).parts)


if __name__ == "__main__":
    main()
