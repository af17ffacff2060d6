"""The actions that a player may rebind."""

from fliperama.app.captions import MOVING, PAUSING
from fliperama.input.actions import Action
from fliperama.input.bindings import ControlSet
from fliperama.ui.i18n import N_

CATCH = Action("catch", ("space", "enter"), ("face_a",))

CONTROLS = ControlSet("recife", "Caça ao Recife", {**MOVING, CATCH: N_("Capturar"), **PAUSING})
