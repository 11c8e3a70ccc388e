"""What a run needs from a source of cases. Mixtures and data files share all that follows."""

from dataclasses import dataclass
from typing import Protocol

from ..conformal.arrays import Floats
from ..results.format import Origin


@dataclass(frozen=True)
class Cases:
    responses: Floats
    """(n, d)"""
    samples: Floats
    """(n, K, d) in drawn order."""
    centres: Floats
    """(n, d) the centres of Standard CP."""
    illustrated: int = 0
    """Which case to plot."""


class Source(Protocol):
    @property
    def origin(self) -> Origin: ...

    def splits(self, seed: int, sizes: list[int]) -> list[Cases]:
        """Disjoint sets of cases of these sizes, the same for the same seed."""
        ...
