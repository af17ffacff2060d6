"""The actions that a player may rebind."""

from engine.app.captions import PAUSING, SIDEWAYS
from engine.input.bindings import ControlSet

CONTROLS = ControlSet("squadx", "Squad-X", SIDEWAYS | PAUSING)
