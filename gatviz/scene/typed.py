"""Edits that type over a scene's features and weights, or take them back."""

from gatviz.scene.model import MAX_D_FF, MAX_WIDTH, InputError, Scene
from gatviz.scene.parameters import Rows, slots


def with_features(scene: Scene, rows: Rows) -> Scene:
    """Typed features. Their width becomes the feature size."""
    nodes, width = scene.drawing.nodes, len(rows[0])
    if len(rows) != len(nodes) or width > MAX_WIDTH:
        raise InputError(
            f"Features: the graph has {len(nodes)} nodes, so expected {len(nodes)} rows of 1 to "
            f"{MAX_WIDTH} numbers, but found {len(rows)} of {width}."
        )
    typed = [node.but(features=row) for node, row in zip(nodes, rows, strict=True)]
    return scene.with_drawing(nodes=typed).with_settings(feature_size=width)


def with_weight(scene: Scene, name: str, head: int, rows: Rows) -> Scene:
    """A typed matrix, in × out. A vector may come as a row or a column."""
    slot, found = slots(scene.settings)[name], (len(rows), len(rows[0]))
    typed = scene.drawing.parameters
    beside_typed_queries = name in ("dot.W_K", "dot.W_V") and f"dot.W_Q.{head}" in typed
    if beside_typed_queries and name == "dot.W_V" and found[1] < slot.columns:
        # Heads have one size here. Columns of zeros widen the values and change no other number.
        rows = [[*row, *[0.0] * (slot.columns - found[1])] for row in rows]
        found = found[0], slot.columns
    elif slot.columns_set and found[0] == slot.rows and not beside_typed_queries:
        limit = MAX_D_FF if slot.columns_set == "d_ff" else MAX_WIDTH
        scene = scene.with_settings(**{slot.columns_set: min(found[1], limit)})
        slot = slots(scene.settings)[name]
    label, wanted = name.partition(".")[2], (slot.rows, slot.columns)

    if not label.startswith("W") and 1 in found:
        flat = [number for row in rows for number in row]
        if len(flat) != slot.rows * slot.columns:
            expected = slot.rows * slot.columns
            raise InputError(f"{label}: expected {expected} numbers, but found {len(flat)}.")
        rows = [flat[at : at + slot.columns] for at in range(0, len(flat), slot.columns)]
    elif found != wanted:
        raise InputError(
            f"{label}: expected {wanted[0]} in × {wanted[1]} out, but found "
            f"{found[0]} × {found[1]}. Set the features first, and check which way round it is."
        )
    key = f"{name}.{head * slot.per_head}"
    return scene.with_drawing(parameters={**typed, key: rows})


def all_drawn(scene: Scene) -> Scene:
    """The scene without its typed features and weights."""
    nodes = [node.but(features=()) for node in scene.drawing.nodes]
    return scene.with_drawing(nodes=nodes, parameters={})
