"""The actions that a player may rebind."""

from fliperama.app import MOVING, PAUSING
from fliperama.input import Action, ControlSet
from fliperama.ui import N_

SPECIAL = Action("special", ("space",), ("face_a",))
DASH = Action("dash", ("lshift", "rshift"), ("rshoulder",))
REROLL = Action("reroll", ("r",), ("lshoulder",))
SKIP = Action("skip", ("f",), ("ltrigger",))
BANISH = Action("banish", ("g",), ("rtrigger",))
CHOICES = {
    Action("first", ("1",), ("face_x",)): N_("Primeiro poder"),
    Action("second", ("2",), ("face_y",)): N_("Segundo poder"),
    Action("third", ("3",), ("face_b",)): N_("Terceiro poder"),
}
PINGS = {
    Action("come", ("q",), ("right_stick_up",)): N_("Sinal: venham aqui"),
    Action("help", ("e",), ("right_stick_left",)): N_("Sinal: preciso de ajuda"),
    Action("danger", ("x",), ("right_stick_down",)): N_("Sinal: cuidado"),
    Action("look", ("c",), ("right_stick_right",)): N_("Sinal: olhem ali"),
}

CONTROLS = ControlSet(
    "arcana",
    "Arcana Survivors",
    {
        **MOVING,
        SPECIAL: N_("Especial"),
        DASH: N_("Esquiva"),
        **CHOICES,
        REROLL: N_("Trocar as opções"),
        SKIP: N_("Pular a escolha"),
        BANISH: N_("Banir um poder"),
        **PINGS,
        **PAUSING,
    },
)
