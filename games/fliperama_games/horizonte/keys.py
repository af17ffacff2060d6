"""The actions that a player may rebind."""

from fliperama.app import MOVING, PAUSING
from fliperama.input import Action, ControlSet
from fliperama.ui import N_
from fliperama_games.horizonte.rules.balance import SKINS

RUN = Action("run", ("lshift", "rshift"), ("rtrigger", "ltrigger"))
JUMP = Action("jump", ("space",), ("face_a",))
WORK = Action("work", ("e",), ("face_x",))
OTHER = Action("other", ("q",), ("lstick",))
SWAP_VIEW = Action("swap view", ("f",), ("face_y",))
CHAT = Action("chat", ("t", "enter"), ("rstick",))
NEXT_SKIN = Action("next skin", pad=("rshoulder",))
PREVIOUS_SKIN = Action("previous skin", pad=("lshoulder",))
WEAR = {skin: Action(f"wear {skin}", (str(number),)) for number, skin in enumerate(SKINS, 1)}
LOOK_LEFT = Action("look left", ("z",), ("right_stick_left",))
LOOK_RIGHT = Action("look right", ("x",), ("right_stick_right",))
LOOK_UP = Action("look up", pad=("right_stick_up",))
LOOK_DOWN = Action("look down", pad=("right_stick_down",))

CONTROLS = ControlSet(
    "horizonte",
    "Horizonte Sul RP",
    {
        **MOVING,
        RUN: N_("Correr"),
        JUMP: N_("Pular"),
        WORK: N_("Trabalhar e usar"),
        OTHER: N_("Segunda opção e buzina"),
        SWAP_VIEW: N_("Câmera"),
        CHAT: N_("Chat"),
        NEXT_SKIN: N_("Próxima skin"),
        PREVIOUS_SKIN: N_("Skin anterior"),
        LOOK_LEFT: N_("Olhar à esquerda"),
        LOOK_RIGHT: N_("Olhar à direita"),
        LOOK_UP: N_("Olhar para cima"),
        LOOK_DOWN: N_("Olhar para baixo"),
        **{action: f"Skin {action.keys[0]}" for action in WEAR.values()},
        **PAUSING,
    },
)
