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
    slot = slots(scene.settings)[name]
    if slot.columns_set == "head_size" and len(rows) == slot.rows:
        scene, rows = _with_one_head_size(scene, name, head, rows)
    elif slot.columns_set == "d_ff" and len(rows) == slot.rows:
        scene = scene.with_settings(d_ff=min(len(rows[0]), MAX_D_FF))
    slot, found = slots(scene.settings)[name], (len(rows), len(rows[0]))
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
    return scene.with_drawing(parameters={**scene.drawing.parameters, key: rows})


def _with_one_head_size(scene: Scene, name: str, head: int, rows: Rows) -> tuple[Scene, Rows]:
    """All heads share one size, so the narrower of typed matrices get columns of zeros."""
    typed, settings, width = scene.drawing.parameters, scene.settings, len(rows[0])
    queries = typed.get(f"dot.W_Q.{head}")
    if queries and name in ("dot.W_K", "dot.W_V"):
        fits = name == "dot.W_V" or width >= _columns_in_use(queries)
        return scene, _widened(rows, settings.head_size) if fits else rows

    others = [typed.get(f"{name}.{other}", ()) for other in range(settings.heads) if other != head]
    in_use = min(max(map(_columns_in_use, others), default=0), settings.head_size)
    size = min(max(width, in_use), MAX_WIDTH)
    if size > settings.head_size:
        per_head = {name for name, slot in slots(settings).items() if slot.per_head}
        widened = {
            key: _widened(matrix, size) if key.rpartition(".")[0] in per_head else matrix
            for key, matrix in typed.items()
        }
        scene = scene.with_drawing(parameters=widened)
    return scene.with_settings(head_size=size), _widened(rows, size)


def _columns_in_use(rows: Rows) -> int:
    return max((at + 1 for row in rows for at, number in enumerate(row) if number), default=0)


def _widened(rows: Rows, width: int) -> Rows:
    return [[*row, *[0.0] * (width - len(row))] for row in rows]


def all_drawn(scene: Scene) -> Scene:
    """The scene without its typed features and weights."""
    nodes = [node.but(features=()) for node in scene.drawing.nodes]
    return scene.with_drawing(nodes=nodes, parameters={})
