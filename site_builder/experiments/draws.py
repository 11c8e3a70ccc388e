"""Cases from an author's own model: an .npz file of responses and generated samples."""

import hashlib
import zipfile
import zlib
from itertools import accumulate
from pathlib import Path

import numpy as np

from ..config.protocol import MAX_SAMPLES
from ..conformal.arrays import Floats
from ..errors import UserError
from ..results.format import Origin
from .source import Cases

NAMES = ("responses", "samples")
MAX_VALUES = 30_000_000
MAX_MAGNITUDE = 1e30


class Draws:
    def __init__(self, path: Path) -> None:
        try:
            self.responses, self.samples = _shaped(*_read(path))
        except (ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
            raise UserError(f"{path}: {error}") from None
        n, k, d = self.samples.shape
        sha256 = hashlib.sha256(self.responses.data)
        sha256.update(self.samples.data)
        self.origin = Origin(dimension=d, samples=k, cases=n, sha256=sha256.hexdigest())

    def splits(self, seed: int, sizes: list[int]) -> list[Cases]:
        order = np.random.Generator(np.random.PCG64(seed)).permutation(len(self.responses))
        return [
            Cases(self.responses[rows], samples := self.samples[rows], samples.mean(axis=1))
            for rows in np.split(order, list(accumulate(sizes)))[:-1]
        ]


def _read(path: Path) -> list[Floats]:
    if not path.is_file():
        raise ValueError("no such data file (`build --frozen` works without it)")
    if not zipfile.is_zipfile(path):
        raise ValueError("not an .npz file: use numpy.savez(path, responses=..., samples=...)")
    with zipfile.ZipFile(path) as archive:
        found = [name.removesuffix(".npy") for name in archive.namelist()]
        if not {f"{name}.npy" for name in NAMES} <= set(archive.namelist()):
            raise ValueError(f"needs arrays named responses and samples, but has {found[:10]}")
        return [_numbers(archive, name) for name in NAMES]


def _numbers(archive: zipfile.ZipFile, name: str) -> Floats:
    """One array as float64. Its header is checked before any of it is loaded."""
    with archive.open(f"{name}.npy") as member:
        np.lib.format.read_magic(member)
        shape, _, dtype = np.lib.format.read_array_header_1_0(member)
    if dtype.hasobject:
        raise ValueError(f"{name} holds pickled objects, which are never loaded: save numbers")
    if dtype.kind not in "iuf":
        raise ValueError(f"{name} must hold real numbers, not {dtype}")
    if np.prod(shape, dtype=float) > MAX_VALUES:
        raise ValueError(f"{name} has shape {shape}, over the limit of {MAX_VALUES:,} values")
    with archive.open(f"{name}.npy") as member:
        values = np.asarray(np.load(member, allow_pickle=False), dtype=np.float64, order="C")
    if (bad := ~(abs(values) <= MAX_MAGNITUDE)).any():
        where = [int(i) for i in np.unravel_index(bad.argmax(), shape)]
        raise ValueError(
            f"{name}{where} is {values[tuple(where)]}: values must not be NaN, infinite or "
            f"beyond ±{MAX_MAGNITUDE:g}"
        )
    return values


def _shaped(responses: Floats, samples: Floats) -> tuple[Floats, Floats]:
    """Responses as (n, d) and samples as (n, K, d)."""
    shapes = f"responses has shape {responses.shape} and samples {samples.shape}"
    responses = responses[:, None] if responses.ndim == 1 else responses
    samples = samples[..., None] if samples.ndim == 2 else samples
    if samples.ndim != 3 or responses.shape != samples.shape[::2]:
        raise ValueError(f"{shapes}; they must be (n, d) and (n, K, d), or (n,) and (n, K)")
    _, k, d = samples.shape
    if d not in (1, 2):
        raise ValueError(f"{shapes}, so d = {d}: sets are measured and drawn in 1D and 2D only")
    if not 2 <= k <= MAX_SAMPLES:
        raise ValueError(f"{shapes}, so K = {k}: it must be from 2 to {MAX_SAMPLES}")
    return responses, samples
