"""Static bodies that nothing is near. In each step, Bullet spends time on all that it holds."""

from collections.abc import Iterable, Iterator
from itertools import product

from fliperama.physics.bodies import Body

Cell = tuple[int, int]

_CELL = 8.0
_WIDEST = 4 * _CELL


class StaticGrid:
    """Small static bodies, by the squares of the ground plan that they reach."""

    def __init__(self) -> None:
        self._cells: dict[Cell, dict[Body, None]] = {}
        self._places: dict[Body, list[Cell]] = {}

    def __bool__(self) -> bool:
        return bool(self._places)

    @staticmethod
    def takes(body: Body) -> bool:
        return body.radius < _WIDEST and body.collider.form != "mesh"

    def add(self, body: Body) -> None:
        self._places[body] = cells = list(_cells(body, 0))
        for cell in cells:
            self._cells.setdefault(cell, {})[body] = None

    def discard(self, body: Body) -> None:
        for cell in self._places.pop(body, ()):
            del self._cells[cell][body]

    def near(self, moving: Iterable[Body], seconds: float) -> dict[Body, None]:
        """Those that these could reach in so long, in a stable order."""
        cells = {
            cell: None
            for body in moving
            for cell in _cells(body, 1 + 2 * seconds * body.node.get_linear_velocity().length())
        }
        return {body: None for cell in cells for body in self._cells.get(cell, ())}


def _cells(body: Body, margin: float) -> Iterator[Cell]:
    (x, y, _), reach = body.center, min(body.radius + margin, 40 * _CELL)
    across, along = (
        range(int((middle - reach) // _CELL), int((middle + reach) // _CELL) + 1)
        for middle in (x, y)
    )
    return product(across, along)
