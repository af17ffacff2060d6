"""The launcher's entry point for the engine."""

from fliperama.app import Home, lazy

_models = lazy("fliperama_models.launcher:MODELS")

HOME = Home(
    package="fliperama_games.launcher",
    open=lazy("fliperama_games.launcher.scene:LauncherScene"),
    models=_models,
    sounds=lazy("fliperama_games.launcher.sounds:SOUNDS"),
    crowd_figure=lambda: _models().build("crowd_kid"),
)
