"""The actions that a player may rebind."""

from fliperama.app.captions import PAUSING, SIDEWAYS
from fliperama.input.bindings import ControlSet

CONTROLS = ControlSet("squadx", "Squad-X", SIDEWAYS | PAUSING)
