"""What the first level teaches, in the words of the device in use."""

from fliperama.input.state import Input
from fliperama.ui.i18n import N_, _
from fliperama.ui.key_names import with_keys
from fliperama_games.madstick.rules.layout import Lesson

_FOR_ALL = {
    "kick": N_("Corra contra a caixa para chutá-la nos inimigos"),
    "barrel": N_("Atire no barril, de longe: ele fere todo mundo"),
    "melee": N_("De perto, o chute e a coronhada saem sozinhos"),
    "flip": N_("Pule de novo no ar: um mortal enche o Foco"),
    "focus": N_("Mire no ar para gastar Foco em câmera lenta"),
}
_BY_SCHEME = {
    "desktop": {
        "run": N_("{left} e {right}: correr"),
        "jump": N_("{jump}: pular"),
        "shoot": N_("Segure o botão do mouse (ou {aim}) para mirar, solte para atirar"),
        "roll": N_("{down}: agachar. Correndo, rola por baixo das vigas"),
        "focus": N_("Mire no ar ou segure {concentrate}: câmera lenta, que gasta Foco"),
    },
    "pad": {
        "run": N_("{sideways}: correr"),
        "jump": N_("{jump}: pular"),
        "shoot": N_("Analógico direito: mirar. Solte-o, ou aperte {trigger}, para atirar"),
        "roll": N_("Para baixo: agachar. Correndo, rola por baixo das vigas"),
        "focus": N_("Mire no ar ou segure {concentrate}: câmera lenta, que gasta Foco"),
    },
    "sticks": {
        "run": N_("Alavanca esquerda: correr"),
        "jump": N_("Toque na seta para pular"),
        "shoot": N_("Arraste a alavanca direita para mirar, solte para atirar"),
        "roll": N_("Para baixo: agachar. Correndo, rola por baixo das vigas"),
    },
    "one finger": {
        "run": N_("Ele corre sozinho: cuide da mira"),
        "jump": N_("Toque na seta para pular"),
        "shoot": N_("Toque no inimigo, ou arraste para mirar e solte"),
        "roll": N_("Toque no botão de rolar para passar por baixo"),
    },
}


def lesson_text(lesson: Lesson, keys: Input, *, one_finger: bool) -> str:
    scheme = (
        "one finger"
        if one_finger
        else {"pad": "pad", "touch": "sticks"}.get(keys.device, "desktop")
    )
    return with_keys(keys, _((_FOR_ALL | _BY_SCHEME[scheme])[lesson]))
