"""Cases whose responses and samples all come from one isotropic Gaussian mixture."""

import numpy as np

from ..config.scenario import MixtureScenario
from ..conformal.arrays import Floats, Ints
from ..results.format import Origin
from .source import Cases


class Mixture:
    def __init__(self, scenario: MixtureScenario) -> None:
        self.weights = np.array(scenario.weights)
        self.means = np.array(scenario.means)
        self.sd = np.broadcast_to(scenario.sd, self.weights.shape)
        self.origin = Origin(dimension=self.means.shape[1], samples=scenario.samples)

    def splits(self, seed: int, sizes: list[int]) -> list[Cases]:
        """The order of the draws is that of the paper's code, so that seeds mean the same."""
        rng = np.random.Generator(np.random.PCG64(seed))
        return [self._cases(rng, n) for n in sizes]

    def _cases(self, rng: np.random.Generator, n: int) -> Cases:
        responses, _ = self._draw(rng, n)
        samples, labels = self._draw(rng, n, self.origin.samples)
        mean = (self.weights[:, None] * self.means).sum(axis=0)
        complete = np.all([(labels == c).any(axis=1) for c in range(len(self.weights))], axis=0)
        return Cases(responses, samples, np.tile(mean, (n, 1)), int(complete.argmax()))

    def _draw(self, rng: np.random.Generator, *shape: int) -> tuple[Floats, Ints]:
        labels = rng.choice(len(self.weights), size=shape, p=self.weights)
        noise = rng.standard_normal((*shape, self.origin.dimension))
        return self.means.take(labels, axis=0) + self.sd[labels][..., None] * noise, labels

    def component_densities(self, points: Floats) -> Floats:
        """Each component's weighted density at points (..., d): shape (components, ...)."""
        return np.array(
            [
                weight
                * np.exp(-np.square((points - mean) / sd).sum(axis=-1) / 2)
                / (np.sqrt(2 * np.pi) * sd) ** self.origin.dimension
                for weight, mean, sd in zip(self.weights, self.means, self.sd, strict=True)
            ]
        )

    def density(self, points: Floats) -> Floats:
        total: Floats = self.component_densities(points).sum(axis=0)
        return total
