"""The actions that a player may rebind."""

from fliperama.app import MOVING, PAUSING
from fliperama.input import Action, ControlSet
from fliperama.ui import N_

CATCH = Action("catch", ("space", "enter"), ("face_a",))

CONTROLS = ControlSet("recife", "Caça ao Recife", {**MOVING, CATCH: N_("Capturar"), **PAUSING})
