"""What the operator should compute, for `jascend check --reference`."""

import numpy as np
from numpy.typing import NDArray


def leaky_relu(x: NDArray[np.floating], slope: float) -> NDArray[np.floating]:
    return np.where(x > 0, x, slope * x)
