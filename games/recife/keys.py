"""The actions that a player may rebind."""

from engine.app.captions import MOVING, PAUSING
from engine.input.actions import Action
from engine.input.bindings import ControlSet
from engine.ui.i18n import N_

CATCH = Action("catch", ("space", "enter"), ("face_a",))

CONTROLS = ControlSet("recife", "Caça ao Recife", {**MOVING, CATCH: N_("Capturar"), **PAUSING})
