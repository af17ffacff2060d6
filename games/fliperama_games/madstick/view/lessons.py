"""What the first level teaches. The rules say which lesson is due."""

from collections.abc import Callable

from fliperama import ui
from fliperama.ui import N_
from fliperama_games.madstick.rules.state import World


def _at(key: str, *, one_finger: bool = False) -> Callable[[World], bool]:
    return lambda world: world.lesson == key and (world.controls.auto_run or not one_finger)


_TAP_TO_JUMP = N_("Toque na seta para pular")
_ROLL = N_("Para baixo: agachar. Correndo, rola por baixo das vigas")

LESSONS = (
    ui.Lesson(N_("Ele corre sozinho: cuide da mira"), due=_at("run", one_finger=True)),
    ui.Lesson(_TAP_TO_JUMP, due=_at("jump", one_finger=True)),
    ui.Lesson(
        N_("Toque no inimigo, ou arraste para mirar e solte"), due=_at("shoot", one_finger=True)
    ),
    ui.Lesson(
        N_("Toque no botão de rolar para passar por baixo"), due=_at("roll", one_finger=True)
    ),
    ui.Lesson(N_("Mire no ar para gastar Foco em câmera lenta"), due=_at("focus", one_finger=True)),
    ui.Lesson(
        N_("{left} e {right}: correr"),
        pad=N_("{sideways}: correr"),
        touch=N_("Alavanca esquerda: correr"),
        due=_at("run"),
    ),
    ui.Lesson(N_("{jump}: pular"), touch=_TAP_TO_JUMP, due=_at("jump")),
    ui.Lesson(
        N_("Segure o botão do mouse (ou {aim}) para mirar, solte para atirar"),
        pad=N_("Analógico direito: mirar. Solte-o, ou aperte {trigger}, para atirar"),
        touch=N_("Arraste a alavanca direita para mirar, solte para atirar"),
        due=_at("shoot"),
    ),
    ui.Lesson(
        N_("{down}: agachar. Correndo, rola por baixo das vigas"),
        pad=_ROLL,
        touch=_ROLL,
        due=_at("roll"),
    ),
    ui.Lesson(
        N_("Mire no ar ou segure {concentrate}: câmera lenta, que gasta Foco"),
        touch=N_("Mire no ar para gastar Foco em câmera lenta"),
        due=_at("focus"),
    ),
    ui.Lesson(N_("Corra contra a caixa para chutá-la nos inimigos"), due=_at("kick")),
    ui.Lesson(N_("Atire no barril, de longe: ele fere todo mundo"), due=_at("barrel")),
    ui.Lesson(N_("De perto, o chute e a coronhada saem sozinhos"), due=_at("melee")),
    ui.Lesson(N_("Pule de novo no ar: um mortal enche o Foco"), due=_at("flip")),
)
