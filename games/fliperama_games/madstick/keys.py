"""The actions that a player may rebind."""

from fliperama.app import PAUSING, SIDEWAYS
from fliperama.input import Action, ControlSet, actions
from fliperama.ui import N_

JUMP = Action("jump", ("space", "w", "arrow_up"), ("face_a", "lshoulder"))
CONCENTRATE = Action("concentrate", ("lshift", "rshift"), ("ltrigger",))
TRIGGER = Action("trigger", pad=("rtrigger", "rshoulder"))
RETRY = Action("retry", ("r",))
KEY_AIM = Action("aim", ("j",))
RAISE, LOWER = Action("raise aim", ("i",)), Action("lower aim", ("k",))

CONTROLS = ControlSet(
    "madstick",
    "Mad Stick",
    {
        **SIDEWAYS,
        actions.DOWN: N_("Agachar e rolar"),
        JUMP: N_("Pular"),
        CONCENTRATE: N_("Câmera lenta"),
        TRIGGER: N_("Atirar sem soltar a mira"),
        KEY_AIM: N_("Mirar e atirar"),
        RAISE: N_("Subir a mira"),
        LOWER: N_("Baixar a mira"),
        RETRY: N_("Recomeçar"),
        **PAUSING,
    },
)
