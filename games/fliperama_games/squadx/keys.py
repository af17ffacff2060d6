"""The actions that a player may rebind."""

from fliperama.app import PAUSING, SIDEWAYS
from fliperama.input import ControlSet

CONTROLS = ControlSet("squadx", "Squad-X", SIDEWAYS | PAUSING)
