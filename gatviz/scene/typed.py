"""Edits that type over a scene's features and weights, or take them back.

The layers share their sizes, and typing one matrix must not cut or move another. So a narrower
matrix gets zeros, a wider one gives zeros to the rest, and what zeros cannot mend is refused.
"""

from collections.abc import Iterable, Iterator, Mapping

import torch
from torch import Tensor
from torch.nn.functional import pad

from gatviz.scene.model import MAX_D_FF, MAX_WIDTH, InputError, Scene
from gatviz.scene.parameters import KEY_SIZE, Parameters, Rows, Slot

Place = tuple[str, int]  # a slot's name, and a head

_QUERIES_AND_KEYS = ("dot.W_Q", "dot.W_K")
# The matrix that makes a layer's values. Its width is the head size.
_VALUES_OF = {"gat": "gat.W", "gatv2": "gatv2.W_s", "dot": "dot.W_V", "block": "dot.W_V"}


def with_typed(
    scene: Scene,
    weights: Mapping[Place, Rows],
    features: Rows | None = None,
    heads: int | None = None,
) -> Scene:
    """Matrices typed together, in × out. Each may set a size for those that come after it."""
    slots = Parameters.of(scene).slots
    weights = {
        (name, head if slots[name].per_head else 0): rows for (name, head), rows in weights.items()
    }
    replaced = {_key(place) for place in weights}
    others = {key: rows for key, rows in scene.drawing.parameters.items() if key not in replaced}
    before = scene.with_drawing(parameters=others)
    scene = before.with_settings(heads=heads) if heads else before
    if features is not None:
        scene = _with_features(scene, features)
    for place, rows in weights.items():
        scene = _with_weight(scene, place, torch.tensor(rows, dtype=torch.float64))
    _refuse_cuts(before, scene)
    return scene


def with_features(scene: Scene, rows: Rows) -> Scene:
    """Typed features. Their width becomes the feature size."""
    return with_typed(scene, {}, rows)


def with_weight(scene: Scene, name: str, head: int, rows: Rows) -> Scene:
    """A typed matrix, in × out. A vector may come as a row or a column."""
    return with_typed(scene, {(name, head): rows})


def all_drawn(scene: Scene) -> Scene:
    """The scene without its typed features and weights."""
    nodes = [node.but(features=()) for node in scene.drawing.nodes]
    return scene.with_drawing(nodes=nodes, parameters={})


def _with_features(scene: Scene, rows: Rows) -> Scene:
    nodes, width = scene.drawing.nodes, len(rows[0])
    if len(rows) != len(nodes) or width > MAX_WIDTH:
        raise InputError(
            f"Features: the graph has {len(nodes)} nodes, so expected {len(nodes)} rows of 1 to "
            f"{MAX_WIDTH} numbers, but found {len(rows)} of {width}."
        )
    typed = [node.but(features=row) for node, row in zip(nodes, rows, strict=True)]
    return scene.with_drawing(nodes=typed).with_settings(feature_size=width)


def _with_weight(scene: Scene, place: Place, matrix: Tensor) -> Scene:
    name, label = place[0], _label(place[0])
    slot, (rows, columns) = Parameters.of(scene).slots[name], matrix.shape
    is_vector = not label.startswith("W") and 1 in (rows, columns)
    if is_vector and matrix.numel() % slot.rows == 0:
        matrix = matrix.reshape(slot.rows, -1)
    if rows == slot.rows and slot.columns_set:
        scene = _with_room_for(scene, place, columns)
    parameters = Parameters.of(scene)
    slot = parameters.slots[name]

    if slot.head_axis is not None:
        size, rest = divmod(matrix.shape[slot.head_axis], slot.heads_along)
        if not rest and _narrowest(parameters, place) <= size < slot.head_size:
            matrix = _resized(matrix, slot, slot.head_size)
    if matrix.shape == (slot.rows, slot.columns):
        return _with_matrices(scene, {place: matrix})
    if is_vector:
        expected = slot.rows * slot.columns
        raise InputError(f"{label}: expected {expected} numbers, but found {rows * columns}.")
    raise InputError(
        f"{label}: expected {slot.rows} in × {slot.columns} out, but found {rows} × {columns}. "
        "Set the features first, and check which way round it is."
    )


def _narrowest(parameters: Parameters, place: Place) -> int:
    """The least head size at which a matrix fits those that it is multiplied with."""
    name, head = place
    slot = parameters.slots[name]
    if slot.columns_set and name != "dot.W_K":
        return 1
    source = "dot.W_Q" if name == "dot.W_K" else _layer(name)
    heads = [head] if slot.per_head else range(parameters.settings.heads)
    if name == "dot.W_K" and (source, head) not in _typed_places(parameters):
        return 1
    return _size_in_use(parameters, [(source, head) for head in heads])


def _with_room_for(scene: Scene, place: Place, columns: int) -> Scene:
    """The size follows the matrix, as far as the other typed matrices allow."""
    (name, head), parameters = place, Parameters.of(scene)
    if parameters.slots[name].columns_set == "d_ff":
        return scene.with_settings(d_ff=min(columns, MAX_D_FF))
    typed, columns = _typed_places(parameters), min(columns, MAX_WIDTH)
    keys = [place for place in typed if place[0] in _QUERIES_AND_KEYS]
    if name == "dot.W_K" and ("dot.W_Q", head) in typed:
        return scene
    if name in _QUERIES_AND_KEYS:
        size = max(columns, _size_in_use(parameters, keys))
        if len(keys) == len(typed):  # nothing holds the values, so they follow
            scene = scene.with_settings(head_size=size)
        return _with_key_size(scene, size, keys, parameters)

    # A layer with any typed weight is somebody's example, so its draws are held too.
    held = {_layer(other) for other, _ in typed} - {_layer(name)}
    following = {other for other, slot in parameters.slots.items() if slot.head_axis is not None}
    padded = [
        place
        for place in _places(parameters)
        if place[0] in following.difference(_QUERIES_AND_KEYS)
        and (place in typed or _layer(place[0]) in held)
    ]
    resized = _with_head_size(scene, max(columns, _size_in_use(parameters, padded)), padded)
    key_size = parameters.key_size if keys or "dot.W_V" in held else resized.settings.head_size
    return _with_key_size(resized, key_size, [], parameters)


def _with_head_size(scene: Scene, size: int, padded: Iterable[Place]) -> Scene:
    """The `padded` matrices gain or lose zeros at the end of each head."""
    old, new = Parameters.of(scene), scene.with_settings(head_size=size)
    if size == scene.settings.head_size:
        return scene
    matrices = {place: old.matrix(*place) for place in padded}
    if ("gat.W_res", 0) in matrices and _residual_is_identity(scene):
        matrices["gat.W_res", 0] = torch.eye(scene.settings.feature_size, dtype=torch.float64)
    elif ("gat.W_res", 0) in matrices and scene.settings.residual and _residual_is_identity(new):
        raise InputError(
            f"With heads of size {size}, the GAT’s residual would add h itself in place of "
            "W_res h. Switch Residual off, under GAT settings, to go on."
        )
    resized = {place: _resized(rows, old.slots[place[0]], size) for place, rows in matrices.items()}
    return _with_matrices(new, resized)


def _with_key_size(scene: Scene, size: int, padded: Iterable[Place], old: Parameters) -> Scene:
    """Queries and keys can have a size of their own, because zeros would change √d."""
    typed = {key: rows for key, rows in scene.drawing.parameters.items() if key != KEY_SIZE}
    if size != scene.settings.head_size:
        typed[KEY_SIZE] = ((size,),)
    resized = {place: _resized(old.matrix(*place), old.slots[place[0]], size) for place in padded}
    return _with_matrices(scene.with_drawing(parameters=typed), resized)


def _refuse_cuts(before: Scene, after: Scene) -> None:
    """No zeros can make up for fewer features or heads, or for a narrower MLP."""
    old, new = Parameters.of(before), Parameters.of(after)
    cut = [
        _label(name)
        for name, head in _typed_places(old)
        if head >= after.settings.heads
        or new.matrix(name, head).count_nonzero() < old.matrix(name, head).count_nonzero()
    ]
    if cut:
        raise InputError(
            f"These sizes would cut what is typed in {', '.join(dict.fromkeys(cut))}. To start "
            "again, press Forget typed features and weights, beside the sizes."
        )


def _residual_is_identity(scene: Scene) -> bool:
    slot = Parameters.of(scene).slots["gat.W_res"]
    return slot.rows == slot.columns


def _by_head(matrix: Tensor, slot: Slot) -> Tensor:
    """(other axis, head, channel)."""
    return (matrix if slot.head_axis == 1 else matrix.T).unflatten(1, (slot.heads_along, -1))


def _resized(matrix: Tensor, slot: Slot, size: int) -> Tensor:
    heads = _by_head(matrix, slot)
    resized = pad(heads, (0, size - heads.shape[-1])).flatten(1)
    return resized if slot.head_axis == 1 else resized.T


def _size_in_use(parameters: Parameters, places: Iterable[Place]) -> int:
    """The least head size that loses nothing but zeros."""
    heads = (_by_head(parameters.matrix(*place), parameters.slots[place[0]]) for place in places)
    return max((channel + 1 for own in heads for *_, channel in own.nonzero().tolist()), default=1)


def _places(parameters: Parameters) -> Iterator[Place]:
    for name, slot in parameters.slots.items():
        for head in range(parameters.settings.heads if slot.per_head else 1):
            yield name, head


def _typed_places(parameters: Parameters) -> list[Place]:
    return [place for place in _places(parameters) if _key(place) in parameters.typed]


def _with_matrices(scene: Scene, matrices: Mapping[Place, Tensor]) -> Scene:
    typed = {_key(place): matrix.tolist() for place, matrix in matrices.items()}
    return scene.with_drawing(parameters=scene.drawing.parameters | typed)


def _key(place: Place) -> str:
    return f"{place[0]}.{place[1]}"


def _label(name: str) -> str:
    return name.partition(".")[2]


def _layer(name: str) -> str:
    """A layer goes by the name of the matrix that makes its values."""
    return _VALUES_OF[name.partition(".")[0]]
