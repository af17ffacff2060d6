"""`fliperama replay FILE`: watch a replay, or check it."""

import json
import sys
from collections.abc import Sequence

from engine.app.title import Catalog, Launch
from engine.cli.arguments import Parser
from engine.cli.sim import summarise
from engine.cli.window import add_window_flags, open_window, user_path
from engine.runs.headless import verify
from engine.runs.replay_file import load_replay


def run(catalog: Catalog, words: Sequence[str]) -> int:
    parser = Parser("replay", "Shows a recorded match, or re-simulates it without a window.")
    add = parser.add_argument
    add("file", type=user_path, metavar="FILE")
    add("--verify", action="store_true", help="re-simulate, and exit 1 if anything differs")
    add("--json", action="store_true", help="verify, and print the result as JSON")
    add_window_flags(parser)
    arguments = parser.read(words)
    replay = load_replay(arguments.file, {title.id: title.rules for title in catalog.titles})

    if not (arguments.verify or arguments.json):
        title = catalog.by_id[replay.rules.title]
        open_window(catalog, arguments, [lambda app: title.open(app, Launch(replay=replay))])
        return 0
    played, difference = verify(replay)
    print(json.dumps(played.report()) if arguments.json else summarise([played.report()]))
    if difference:
        print(f"fliperama: {arguments.file} first differs at {difference}", file=sys.stderr)
        return 1
    if not arguments.json:
        print("verified: every second matches the recording")
    return 0
