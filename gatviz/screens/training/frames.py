"""The first seed's training, step by step, in a form small enough to keep and to send."""

from dataclasses import dataclass

import numpy as np

STRONGEST = 3  # of each node's pairs are kept from a complete graph


@dataclass(frozen=True)
class Frames:
    """Of one layer. The step axis starts before the first step."""

    pairs: np.ndarray  # (pair, 2): two different nodes
    levels: np.ndarray  # (step, pair, 2): in 255ths, the weight that each end gives the other
    own_class: np.ndarray  # (step,): see `own_class_share`


def frames_of(weights: np.ndarray, mask: np.ndarray) -> Frames:
    """`weights` is (step, receiver, sender), and `mask` is symmetric."""
    kept = mask
    if mask.all():
        peaks = weights.max(axis=0)
        np.fill_diagonal(peaks, 0)
        kept = (-peaks).argsort(axis=1).argsort(axis=1) < STRONGEST
    pairs = np.argwhere(np.triu(kept | kept.T, 1))
    levels = np.rint(255 * weights[:, pairs, pairs[:, ::-1]]).astype(np.uint8)
    shares = np.array([own_class_share(step) for step in weights])
    return Frames(frozen(pairs), frozen(levels), frozen(shares))


def own_class_share(weights: np.ndarray) -> float:
    """The mean share of a node's attention that goes to its own class, itself included."""
    half = len(weights) // 2
    return float(np.nansum(weights[:half, :half]) + np.nansum(weights[half:, half:])) / len(weights)


def frozen(array: np.ndarray) -> np.ndarray:
    array.flags.writeable = False
    return array
