"""The challenges, how far each has come, and the relics that they unlock."""

from fliperama import ui
from fliperama.app import App
from fliperama.ui import _
from fliperama_games.arcana.progress import PROGRESS, Progress
from fliperama_games.arcana.rules.challenges import CHALLENGES, relics_unlocked
from fliperama_games.arcana.view import relic_words
from fliperama_games.arcana.view.names import option_name, power_icon
from fliperama_games.arcana.view.screens.parts import NOTE, Act, Option, described, heading, page
from fliperama_games.arcana.view.style import GOLD, LIFE, RELIC, WOUND


def relic_row(key: str) -> ui.Widget:
    cost = ui.Label(relic_words.cost(key), NOTE, WOUND, align=ui.START)
    return described(ui.Icon(power_icon(key), 46), option_name(key), relic_words.rule(key), cost)


def challenges_screen(app: App, on_back: Act) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        progress = app.profile.read(PROGRESS)
        count = _("{done} de {all} desafios").format(
            done=len(progress.completed), all=len(CHALLENGES)
        )
        about = _("Cada guardião oferece uma de três relíquias, e cada desafio libera mais uma.")
        if progress.has_hero("developer"):  # a secret until then
            about += " " + _("O Desenvolvedor só conta para o total de vitórias.")
        starting = (Option(relic_row(key), lambda: None, padding=10) for key in relics_unlocked(()))
        return page(
            app,
            size,
            _("Desafios"),
            ui.Label(about, NOTE, "muted"),
            ui.Grid(*(_challenge(progress, key) for key in CHALLENGES), least=300),
            heading(_("Relíquias iniciais")),
            ui.Grid(*starting, least=300),
            footer=ui.Label(count, NOTE, "muted"),
            on_back=on_back,
            width=1140,
        )

    return ui.Screen("challenges", build, on_back=on_back, dim=0.6)


def _challenge(progress: Progress, key: str) -> ui.Widget:
    feat, goal = progress.feat(key), CHALLENGES[key].goal
    done = feat == goal
    words = ui.Label(
        relic_words.goal(key), ui.BUTTON.at(16), LIFE if done else GOLD, align=ui.START
    )
    bar = ui.Bar(lambda: feat / goal, (LIFE, LIFE) if done else (RELIC, GOLD), 7)
    figure = ui.Label(f"{ui.number(feat)}/{ui.number(goal)}", NOTE.at(13), "muted", wrap=False)
    content = ui.Column(
        words,
        ui.Row(bar.growing(), figure, gap=8),
        relic_row(CHALLENGES[key].relic),
        gap=4,
        align=ui.STRETCH,
        justify=ui.START,
    )
    return Option(content, lambda: None, lambda: done, color=LIFE, padding=10)
