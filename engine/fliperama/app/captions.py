"""Captions for the actions that most titles let a player rebind."""

from fliperama.input import actions
from fliperama.ui.i18n import N_

SIDEWAYS = {actions.LEFT: N_("Esquerda"), actions.RIGHT: N_("Direita")}
"""Left and right, with their captions, for a `ControlSet`."""
MOVING = {actions.UP: N_("Cima"), actions.DOWN: N_("Baixo"), **SIDEWAYS}
"""The four directions, with their captions, for a `ControlSet`."""
PAUSING = {actions.PAUSE: N_("Pausar")}
"""The pause key, with its caption, for a `ControlSet`."""
