"""Seeded random numbers that never change.

A saved scene holds only its seed, so these numbers are part of the file format. NumPy promises
that `RandomState` keeps its stream for ever; torch does not. Every row has a stream of its own, so
a matrix that grows keeps the draws it had.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

_PAIR_TABLE = 256


def draw(
    seed: int, name: str, rows: Iterable[int], columns: int, *, head: int = 0, scale: float = 1.0
) -> Tensor:
    """A (row, column) matrix of normal draws, to two decimals so a student can check by hand."""
    drawn = [_row(seed, name, head, row, columns, scale) for row in rows]
    return torch.tensor(drawn, dtype=torch.float64).reshape(len(drawn), columns)


def chances(seed: int, name: str, ids: Sequence[int], head: int) -> Tensor:
    """A uniform draw from 0 to 1 for each pair of nodes, which stays with the pair."""
    table = _stream(seed, name, head, 0).random_sample((_PAIR_TABLE, _PAIR_TABLE))
    places = np.array(ids, dtype=np.int64) % _PAIR_TABLE
    return torch.from_numpy(table[np.ix_(places, places)])


def _stream(seed: int, name: str, head: int, row: int) -> np.random.RandomState:
    return np.random.RandomState([seed, zlib.crc32(name.encode()), head, row])


@lru_cache(maxsize=8192)
def _row(
    seed: int, name: str, head: int, row: int, columns: int, scale: float
) -> tuple[float, ...]:
    normals = _stream(seed, name, head, row).standard_normal(columns)
    return tuple((normals * scale).round(2).tolist())
