from fliperama.app.title import Launch
from fliperama_games.arcana.view.scene import open_title


def arcana(drive, *, bot=False, flags=None, **options):
    driver = drive(lambda app: open_title(app, Launch(1, bot, flags=flags or {})), **options)
    while driver.app.loading:
        driver.frames(dt=0)
    return driver.settle()
