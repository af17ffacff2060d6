"""Names for the array types that the engine passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
"""A numpy array of any element type."""
Floats = NDArray[np.floating[Any]]
"""A numpy array of floating-point numbers."""
Ints = NDArray[np.integer[Any]]
"""A numpy array of integers."""
Mask = NDArray[np.bool_]
"""A numpy array of booleans."""
