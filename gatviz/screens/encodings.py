"""Positional encodings: numbers that tell a node where it is, to be added to its features.

`adjacency[i, j]` is true where i reads j. It is dense and boolean, and has no self-loops.
"""

import math

import torch
from torch import Tensor
from torch.nn.functional import pad

TIE = 1e-8  # numbers closer than this are taken to be equal
_WAVELENGTH_BASE = 10_000


def sinusoidal_positions(n: int, k: int) -> Tensor:
    """(n, k) waves of the row number (Vaswani et al. 2017): a sine, its cosine, then slower."""
    columns = torch.arange(k, dtype=torch.float64)
    frequencies = _WAVELENGTH_BASE ** (-(columns - columns % 2) / k)
    angles = torch.arange(n)[:, None] * frequencies
    return torch.where(columns % 2 == 0, angles.sin(), angles.cos())


def laplacian_positions(adjacency: Tensor, k: int) -> Tensor:
    """(n, k): unit eigenvectors 1..k, then columns of zeros if the graph has too few."""
    vectors = laplacian_spectrum(adjacency, k + 1)[1][:, 1:]
    return pad(vectors, (0, k - vectors.shape[1]))


def laplacian_spectrum(adjacency: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """Every eigenvalue of the normalised Laplacian, rising, and the first `count` eigenvectors.

    Arrows count as plain edges, or the eigenvectors could be complex.
    """
    # L = I − D^−½ A D^−½
    links = (adjacency | adjacency.T).double()
    roots = links.sum(dim=1).clamp(min=1).sqrt()
    values, vectors = torch.linalg.eigh(torch.eye(len(links)) - links / roots / roots[:, None])

    chosen = vectors[:, :0]
    while chosen.shape[1] < min(count, len(values)):
        space = vectors[:, (values - values[chosen.shape[1]]).abs() < TIE]
        chosen = torch.cat([chosen, _repeatable_basis(space, count - chosen.shape[1])], dim=1)
    return values, chosen


def _repeatable_basis(space: Tensor, most: int) -> Tensor:
    """Unit vectors in an eigenspace, which do not depend on the basis that the solver chose.

    The solver is free to flip an eigenvector, and to rotate those that share an eigenvalue. The
    projection onto their space is the same either way, so each vector is read from that: it is
    the one that is largest at the first node where any is not 0.
    """
    projection, basis = space @ space.T, []
    for _ in range(min(most, space.shape[1])):
        column = projection[:, (projection.diagonal() > TIE).nonzero()[0, 0]]
        column = projection @ column  # once more, to shed rounding errors
        basis.append(column / column.norm())
        projection = projection - basis[-1].outer(basis[-1])
    return torch.stack(basis, dim=1)


def random_walk_positions(adjacency: Tensor, k: int) -> Tensor:
    """(n, k): the chance that a walk along the arrows is back at its start after 1..k steps."""
    arrows = adjacency.T.double()
    step = arrows / arrows.sum(dim=1, keepdim=True).clamp(min=1)
    return torch.stack([step.matrix_power(t).diagonal() for t in range(1, k + 1)], dim=1)


def distances(adjacency: Tensor) -> Tensor:
    """(receiver, sender): the fewest edges that carry a message, or ∞ if none do."""
    hops = torch.where(adjacency, 1.0, math.inf).double().fill_diagonal_(0)
    for via in range(len(hops)):  # Floyd and Warshall
        hops = hops.minimum(hops[:, via, None] + hops[via])
    return hops
