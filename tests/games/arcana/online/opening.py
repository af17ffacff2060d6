from fliperama.runs.launch import Launch
from fliperama_games.arcana.view.scene import ArcanaScene


def arcana(drive, *, bot=False, flags=None, **options):
    driver = drive(lambda app: ArcanaScene(app, Launch(1, bot, flags=flags or {})), **options)
    while driver.app.loading:
        driver.frames(dt=0)
    return driver.settle()
