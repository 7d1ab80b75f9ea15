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
    pairs = [STARTING_VECTORS[node % len(STARTING_VECTORS)] for node in drawing.ids]
    return drawing.but(queries=[query for query, _ in pairs], keys=[key for _, key in pairs])
