"""The size of unions of balls: n sets with centres (n, K, d) that share radii (K,)."""

import numpy as np

from .arrays import Floats, blocks

TURN = 2 * np.pi


def exact_size(centres: Floats, radii: Floats) -> Floats:
    """Each set's length in 1D or area in 2D."""
    centres = centres - centres[:, :1]  # Map coordinates would lose digits to their offset.
    n, k, d = centres.shape
    if d == 1:
        return _union_length(centres[..., 0] - radii, centres[..., 0] + radii)
    return np.concatenate([_union_area(centres[rows], radii) for rows in blocks(n, k * k)])


def grid_area(centres: Floats, radii: Floats, grid: int) -> Floats:
    """Each set's area by counting cell centres of a square grid over its bounding box."""
    low = (centres - radii[:, None]).min(axis=1, keepdims=True)
    cell = ((centres + radii[:, None]).max(axis=1, keepdims=True) - low) / grid
    x, y = (centres - low).transpose(2, 0, 1)[:, :, None]
    width, height = np.where(cell > 0, cell, 1).transpose(2, 0, 1)[:, :, None]
    inside = np.empty(len(centres))
    for sets in blocks(len(centres), grid * len(radii)):
        # A row of the grid meets each disc in an interval, so it holds a union of column ranges.
        rise = (np.arange(grid)[:, None] + 0.5) * height[sets] - y[sets]
        squared = radii**2 - rise**2
        middle, half = x[sets] / width[sets], np.sqrt(squared.clip(0)) / width[sets]
        starts = np.ceil(middle - 0.5 - half).astype(np.float32)
        ends = np.floor(middle + 0.5 + half).astype(np.float32)
        inside[sets] = _union_length(starts, np.where(squared >= 0, ends, starts)).sum(axis=1)
    areas: Floats = inside * cell.prod(axis=(1, 2))
    return areas


def _union_length(starts: Floats, ends: Floats) -> Floats:
    """Along the last axis. Sorting starts and ends apart leaves the union as it was."""
    starts, ends = np.sort(starts), np.sort(ends)
    np.maximum(starts[..., 1:], ends[..., :-1], out=starts[..., 1:])
    lengths: Floats = (ends - starts).sum(axis=-1)
    return lengths


def _union_area(centres: Floats, radii: Floats) -> Floats:
    """Green's theorem along the arcs of each circle that no other disc hides."""
    x, y = centres.transpose(2, 0, 1)
    starts, ends = _hidden_arcs(x, y, radii)
    wrapped = (ends[..., -1:] - TURN).clip(0)
    opens = np.concatenate([wrapped, np.maximum(ends, wrapped)], axis=2)
    closes = np.concatenate([starts, np.full_like(wrapped, TURN)], axis=2)
    visible = sets, ball, _ = np.nonzero(opens < closes)
    a, b, r = opens[visible], closes[visible], radii[ball]
    sweep = x[sets, ball] * (np.sin(b) - np.sin(a)) - y[sets, ball] * (np.cos(b) - np.cos(a))
    return np.bincount(sets, r * (r * (b - a) + sweep), minlength=len(centres)) / 2


def _hidden_arcs(x: Floats, y: Floats, radii: Floats) -> tuple[Floats, Floats]:
    """The sorted start and end angles (n, K, K) of each circle's arcs inside the other discs."""
    dx, dy = x[:, None] - x[:, :, None], y[:, None] - y[:, :, None]
    apart = np.sqrt(dx**2 + dy**2)
    own, other = radii[:, None], radii
    # Of two identical discs, the first hides the second.
    smaller = (own < other) | ((own == other) & np.tri(len(radii), k=-1, dtype=bool))
    buried = (smaller & (apart <= other - own)).any(axis=2)
    crossing = (apart < own + other) & (apart > abs(own - other)) & ~buried[..., None]

    own, other = (np.broadcast_to(r, apart.shape)[crossing] for r in (own, other))
    apart = apart[crossing]
    cosine = (apart + (own - other) * (own + other) / apart) / (2 * own)
    half = np.arccos(cosine.clip(-1, 1))
    start = np.arctan2(dy[crossing], dx[crossing]) - half
    start += TURN * (start < 0)
    starts, ends = np.zeros_like(dx), np.zeros_like(dx)
    starts[crossing], ends[crossing] = start, start + 2 * half
    ends[buried, 0] = TURN
    return np.sort(starts), np.sort(ends)
