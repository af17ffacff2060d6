"""deploy-ng's commands, as `setup.py` runs them.

For Android this runs under another Python, which has Panda3D 1.11 and nothing of ours installed.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

from direct.dist import commands

from build_config.packaging.targets import SOURCE_ROOTS

PLAN_VARIABLE = "FLIPERAMA_BUILD_PLAN"


def setup_arguments() -> dict[str, Any]:
    if PLAN_VARIABLE not in os.environ:
        sys.exit("Run `make dist` or `make apk`: they gather what this command needs.")
    plan = json.loads(Path(os.environ[PLAN_VARIABLE]).read_text("utf-8"))

    class BuildApps(commands.build_apps):
        log_filename: str | None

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
            standard = [each for each in whole if "site-packages" not in each]
            sys.path = [*map(str, SOURCE_ROOTS), *standard]
            try:
                super().run()
            finally:
                sys.path = whole
            if self.platforms != ["android"]:
                from build_config.packaging.mending import mend

                mend(self.platforms[0], list(map(Path, plan["wheels"])))

    [platform] = plan["build_apps"]["platforms"]
    installer = "aab" if platform == "android" else "zip" if "win" in platform else "xztar"
    return {
        "cmdclass": {"build_apps": BuildApps, "bdist_apps": commands.bdist_apps},
        "options": {
            "build_apps": plan["build_apps"],
            "bdist_apps": {"installers": {platform: [installer]}},
        },
    }
