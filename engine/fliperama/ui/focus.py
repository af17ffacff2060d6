"""Which control the arrows lead to."""

from collections.abc import Sequence

from fliperama.ui.controls import Control
from fliperama.ui.geometry import Rect

# Staying in line matters more than being near.
_SIDEWAYS_COST = 3.0


def neighbor(origin: Control, controls: Sequence[Control], dx: int, dy: int) -> Control | None:
    """The nearest control wholly to that side of `origin`. `dy` is downward."""

    def spans(rect: Rect) -> tuple[float, float, float, float]:
        """Start and end along the direction, then across it."""
        first, second = rect.x * dx + rect.y * dy, rect.right * dx + rect.bottom * dy
        across = (rect.y, rect.bottom) if dx else (rect.x, rect.right)
        return min(first, second), max(first, second), *across

    _, front, low, high = spans(origin.rect)
    costs = {}
    for control in controls:
        start, _, other_low, other_high = spans(control.rect)
        if control is not origin and start >= front - 1:
            aside = max(0.0, other_low - high, low - other_high)
            off_centre = abs(other_low + other_high - low - high) / 2
            costs[control] = start - front + _SIDEWAYS_COST * aside + off_centre / 100
    return min(costs, key=costs.__getitem__, default=None)
