"""Typed vectors as a source of scores: each node has a query and a key."""

from gatviz.scene.model import Drawing

# A query and a key for each node, by its id, until they are edited. They are part of the format.
STARTING_VECTORS = (
    ((1.0, 0.5), (1.0, 0.0)),
    ((-0.5, 1.0), (0.0, 1.0)),
    ((0.5, -1.0), (-1.0, 0.5)),
    ((-1.0, -0.5), (0.5, -1.0)),
    ((1.5, 0.0), (1.0, 1.0)),
    ((0.0, 1.5), (-1.0, -0.5)),
    ((1.0, 1.0), (-0.5, 1.5)),
    ((-1.0, 1.0), (1.5, -0.5)),
)


def with_vectors(drawing: Drawing) -> Drawing:
    """With queries and keys, if it has none of its own yet."""
    if drawing.queries:
        return drawing
    queries, keys = ([_starting(node, role) for node in drawing.ids] for role in (0, 1))
    return drawing.but(queries=queries, keys=keys)


def _starting(node: int, role: int) -> list[float]:
    """Each round of the list is shifted, so that no two nodes lie on one spot."""
    turn, at = divmod(node, len(STARTING_VECTORS))
    shifts = ((turn * step + 6) % 13 - 6 for step in (5, 8 + turn))
    pairs = zip(STARTING_VECTORS[at][role], shifts, strict=True)
    return [(20 * entry + shift) / 20 for entry, shift in pairs]
