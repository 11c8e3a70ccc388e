"""Array types, and the block size that keeps temporaries in the processor's cache."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating]
type Ints = NDArray[np.intp]
type Mask = NDArray[np.bool]


def blocks(count: int, width: int, size: int = 1 << 15) -> Iterator[slice]:
    """Cut `count` rows of `width` numbers each into slices of about `size` numbers."""
    step = max(1, size // width)
    return (slice(start, start + step) for start in range(0, count, step))
