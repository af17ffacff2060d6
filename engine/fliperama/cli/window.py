"""The flags of every command that opens a window, and the opening itself."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from fliperama import identity
from fliperama.app.title import Catalog
from fliperama.cli.arguments import MOST_TICKS, Parser, explained, user_path
from fliperama.cli.outputs import check_outputs
from fliperama.errors import HIDDEN, UserError, complain
from fliperama.store.copies import BACKUP, LOCK, MAIN
from fliperama.store.profile import Profile
from fliperama.system import ANDROID, data_folder
from fliperama.ui.i18n import SOURCE_LANGUAGE, _, language_for

if TYPE_CHECKING:
    from fliperama.app.app import SceneFactory

_DEFAULT_FPS_LIMIT = 240
_PUBLIC_FLAGS = "title", "size", "quality", "lang"


def add_window_flags(parser: Parser) -> None:
    parser.add_picture_flags()
    add = parser.add_argument
    add("--fullscreen", action="store_true")
    add(
        "--lang",
        type=explained(_language),
        metavar="|".join(identity.current().languages),
        help="default: saved, or the system's",
    )
    add("--data-dir", type=user_path, metavar="DIR", help="keep the profile here")
    add("--touch", action="store_true", help="touch controls, with the mouse as the finger")
    parser.add_count("--fps", 5, 1000, "draw at most this many frames a second", _DEFAULT_FPS_LIMIT)
    add("--screenshot", type=user_path, metavar="FILE", help="draw offscreen, save a PNG, and exit")
    parser.add_count("--ticks", 0, MOST_TICKS, "with --screenshot: advance this many ticks first")
    parser.add_count("--frames", 1, 1000, argparse.SUPPRESS)  # for the benchmark of a start
    add("--inspect", type=user_path, metavar="FILE", help="keep what is on screen here, as JSON")


def open_window(
    catalog: Catalog,
    arguments: argparse.Namespace,
    scenes: Sequence[SceneFactory],
    *,
    record: Path | None = None,
    inputs: Sequence[Path] = (),
) -> int:
    """Returns the exit status. `inputs` are the files that the scenes were read from."""
    screenshot = arguments.screenshot
    if arguments.ticks is not None and not screenshot:
        raise UserError("--ticks needs --screenshot FILE")
    data_dir = arguments.data_dir or data_folder()
    outputs = {"--screenshot": screenshot, "--inspect": arguments.inspect, "--record": record}
    check_outputs(outputs, [*inputs, *_replacement_models(catalog, data_dir)])

    # Imported only now: a mistake in the call is reported without waiting for Panda3D.
    from fliperama.app import loop
    from fliperama.app.app import App, Options
    from fliperama.app.crash import report_crash
    from fliperama.app.notices import UNWRITABLE_FOLDER
    from fliperama.app.shutdown import QuitSignals, save_if_display_is_lost
    from fliperama.dev.console import Console
    from fliperama.dev.inspection import Inspector
    from fliperama.render.driver_memory import check_every_call

    if screenshot:
        check_every_call()
    overrides = {
        "language": arguments.lang,
        "quality": arguments.quality or (screenshot and "high"),
        "fullscreen": arguments.fullscreen,
        "touch": arguments.touch or ANDROID,
    }
    options = Options(
        size=arguments.size,
        offscreen=bool(screenshot or arguments.frames),
        gles=arguments.gles or ANDROID,
        mute=arguments.mute or bool(screenshot),
        record=record,
        data_dir=data_dir,
        overrides={name: value for name, value in overrides.items() if value},
    )
    first_start = not _has_profile(data_dir)
    stored = _open_profile(arguments.data_dir)
    profile = stored or Profile.in_memory()
    if first_start or not stored:
        _follow_system_language(profile)
    signals = QuitSignals()
    with (
        signals.caught(),
        closing(profile),
        closing(App(options, profile, catalog.packages)) as app,
    ):
        signals.send_to(app)
        save_if_display_is_lost(app)
        app.addon = console = Console(app, catalog)
        inspector = arguments.inspect and Inspector(app, arguments.inspect)
        after_frame = inspector.write_when_due if inspector else lambda: None
        try:
            for name, owner in catalog.owners.items():
                if app.display.replacements.files(name):
                    app.display.replacements.report_strays(owner.models())
            app.start(*scenes)
            if stored is None:
                app.ui.notify(_(UNWRITABLE_FOLDER))
            if arguments.frames:
                print(loop.time_after(app, arguments.frames))
                return 0
            if not screenshot:
                loop.run(app, arguments.fps, after_frame)
                return 0
            loop.fast_forward(app, arguments.ticks or 0)
            if signals.received:
                return 128 + signals.received  # as a shell would say: there is no picture
            app.display.save_screenshot(screenshot)
            if inspector:
                inspector.write()
            return 0
        except (UserError, BrokenPipeError):
            raise
        except Exception as error:
            apology = report_crash(app, error, _public_flags(arguments))
        if not options.offscreen:
            console.dismiss()
            app.start(apology)
            loop.run(app, arguments.fps, after_frame)
        return 1


def _replacement_models(catalog: Catalog, data_dir: Path) -> list[Path]:
    from fliperama.gltf.replacements import Replacements

    models = Replacements(data_dir)
    return [path for owner in catalog.owners for path in models.files(owner).values()]


def _public_flags(arguments: argparse.Namespace) -> str:
    """For a log that may be sent to others. Any text may be a password, an address or a path."""
    return " ".join(
        f"{name}={value if isinstance(value, int) or name in _PUBLIC_FLAGS else HIDDEN}"
        for name, value in vars(arguments).items()
        if value is not None and value is not False
    )


def _has_profile(folder: Path) -> bool:
    """Even one that holds no settings has been showing a language, and keeps it."""
    with suppress(OSError):
        return any((folder / name).exists() for name in (MAIN, BACKUP, LOCK))
    return False


def _follow_system_language(profile: Profile) -> None:
    from fliperama.app.settings import SETTINGS
    from fliperama.app.system_language import system_language

    if (language := system_language()) != SOURCE_LANGUAGE:
        profile.update(SETTINGS, lambda settings: replace(settings, language=language))


def _open_profile(chosen: Path | None) -> Profile | None:
    """A folder that was asked for must work. If the usual one does not, play goes on unsaved."""
    try:
        return Profile.open(chosen or data_folder())
    except UserError as error:
        if chosen:
            raise
        complain(f"{error}. Progress will not be saved.")
        return None


def _language(text: str) -> str:
    languages = identity.current().languages
    if (language := language_for(text, languages)) is None:
        raise ValueError(f"{text!r} is not one of {', '.join(languages)}")
    return language
