"""The heads board: finished weights, rounded once to the digits printed, in one page."""

import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import torch
from torch import Tensor
from torch.nn.functional import adaptive_max_pool2d

from gatviz.board.faults import Layer, leaks, printed, stray_sums
from gatviz.board.html_page import BARE_BODY, html_page, inline
from gatviz.board.pieces import as_text
from gatviz.charts.palette import DARK, LIGHT
from gatviz.explain.rounding import NEARLY_HALF

MAX_BYTES = 4_800_000  # of data; the script is small
_MANY_CELLS = 4_000_000  # above this, three decimals leave room for far more heads than four
_PICTURE_PIXELS = 400_000  # for all the small pictures together
_IN_FULL = 0xFFFF  # in place of a cell's digits: its number follows as a float64
_FAULT = 255  # in a small picture

View = Literal["Text", "Matrix", "Node"]


@dataclass(frozen=True)
class Side:
    title: str
    layers: Sequence[Layer]
    tone: Literal["gat", "transformer"] = "transformer"


@dataclass(frozen=True)
class Heads:
    sides: Sequence[Side]  # one, or two with the same shapes
    notes: Sequence[str] = ()
    faults: Sequence[str] = ()
    checks: Sequence[tuple[str, bool]] = ()
    view: View = "Text"
    start: tuple[int, int, int] = (0, 0, -1)  # layer, head, receiver
    graph: dict[str, Any] | None = None  # for the node view: `GraphData` in `heads.d.ts`


def heads_page(board: Heads, chosen: list[tuple[int, int]] | None = None) -> str:
    """Every head has its picture, and those chosen have their numbers if they fit.

    The data's shape is `HeadsData` in `web/heads/heads.d.ts`.
    """
    stacks = list(zip(*(side.layers for side in board.sides), strict=True))  # by layer, then side
    chosen = chosen or chosen_heads(board, None, None)
    cells = sum(layer.weights[0].numel() for at, _ in chosen for layer in stacks[at])
    decimals = 3 if cells > _MANY_CELLS else 4
    count = sum(len(layer.weights) for stack in stacks for layer in stack)
    size = min(48, int((_PICTURE_PIXELS / max(count, 1)) ** 0.5))
    texts: dict[tuple[str, ...], int] = {}  # layers mostly share their names and masks
    masks: dict[str, int] = {}
    described = [_layer(stack, size, texts, masks) for stack in stacks]
    data = {
        "sides": [{"title": side.title, "tone": side.tone} for side in board.sides],
        "layers": described,
        "texts": [as_text(names) for names in texts],
        "masks": list(masks),
        "decimals": decimals,
        "palettes": {"light": vars(LIGHT), "dark": vars(DARK)},
        "notes": board.notes,
        "faults": board.faults,
        "checks": board.checks,
        "view": board.view,
        "graph": board.graph,
        "start": [*(chosen[0] if chosen else (0, 0)), board.start[2]],
    }
    room = MAX_BYTES - len(inline(data).encode())
    for at, head in chosen:
        numbers = [_head(layer, head, decimals) for layer in stacks[at]]
        room -= len(str(numbers))
        if room < 0:
            break
        described[at]["heads"][head] = numbers
    return html_page("Attention", BARE_BODY, data, "mount(main, data)", "heads.bundle.js")


def chosen_heads(
    board: Heads, layers: Iterable[int] | None, heads: Iterable[int] | None
) -> list[tuple[int, int]]:
    """Each as (layer, head), with the one that opens first in front."""
    counts = [len(layer.weights) for layer in board.sides[0].layers] if board.sides else []
    chosen = [
        (at, head)
        for at in _places("layers", layers, len(counts))
        for head in _places("heads", heads, counts[at])
    ]
    return sorted(chosen, key=lambda place: place != tuple(board.start[:2]))


def _places(name: str, given: Iterable[int] | None, count: int) -> list[int]:
    if given is None:
        return list(range(count))
    places = list(given) if isinstance(given, Iterable) else [given]
    if not places or any(place not in range(-count, count) for place in places):
        raise ValueError(f"expected {name} from 0 to {count - 1}, got {places!r:.60}")
    return sorted({int(place) % count for place in places})


def _layer(
    stack: tuple[Layer, ...], size: int, texts: dict[tuple[str, ...], int], masks: dict[str, int]
) -> dict[str, Any]:
    first = stack[0]
    shape = [min(size, length) for length in first.weights.shape[1:]]
    return {
        "name": first.name,
        "isSelf": first.is_self,
        "isBoolean": first.weights.dtype == torch.bool,
        "receivers": texts.setdefault(tuple(first.receivers), len(texts)),
        "senders": texts.setdefault(tuple(first.senders), len(texts)),
        "masks": [
            None if layer.mask is None else masks.setdefault(_packed(layer.mask), len(masks))
            for layer in stack
        ],
        "pictureShape": shape,
        "pictures": [_packed(_pictures(layer, shape)) for layer in stack],
        "heads": [None] * len(first.weights),
    }


def _pictures(layer: Layer, shape: list[int]) -> Tensor:
    """A pixel is the heaviest of its cells. The square root keeps light weights visible."""
    pictures = []
    for head in layer.weights:
        weights = head.float()[None]
        wrong = ~(weights >= 0) | weights.isinf() | leaks(head, layer.mask)
        wrong[..., -1] |= stray_sums(head, layer.mask) != 1  # at the edge, as in Matrix
        heaviest = adaptive_max_pool2d(weights.masked_fill(wrong, torch.inf), shape)
        finite = heaviest.nan_to_num(posinf=0)
        shades = (finite / finite.max().clamp(min=1e-30)).sqrt() * (_FAULT - 1)
        pictures.append(shades.round().masked_fill(heaviest.isinf(), _FAULT).byte())
    return torch.cat(pictures)


def _head(layer: Layer, head: int, decimals: int) -> dict[str, Any]:
    """Rescaling rounded weights would print wrong digits, so the rescaled ones are sent too."""
    weights = layer.weights[head].double()
    sums = stray_sums(layer.weights[head], layer.mask)
    leaking = leaks(weights, layer.mask)
    rescaled = None
    if weights.shape[1] > 1 and ((weights >= 0) & weights.isfinite()).all():
        rest = weights.index_fill(1, torch.tensor(0), 0)
        rest = (rest / rest.sum(1, keepdim=True)).nan_to_num(0)
        rescaled = _cells(rest, leaks(rest, layer.mask), decimals)
    return {
        "cells": _cells(weights, leaking, decimals),
        "rescaled": rescaled,
        "sums": {row: printed(total) for row, total in enumerate(sums.tolist()) if total != 1},
    }


def _cells(weights: Tensor, leaking: Tensor, decimals: int) -> str:
    """The digits' low bytes, their high bytes, and then in full whatever is no ordinary weight."""
    unusual = ~((weights >= 0) & (weights <= 1)) | leaking
    digits = (weights * 10**decimals + (0.5 + NEARLY_HALF)).masked_fill(unusual, _IN_FULL).int()
    return _packed((digits & 255).byte(), (digits >> 8).byte(), weights[unusual])


def _packed(*parts: Tensor) -> str:
    packer = zlib.compressobj(strategy=zlib.Z_RLE)  # quick, and weights repeat only as runs of 0
    raw = b"".join(part.detach().numpy().tobytes() for part in parts)
    return b64encode(packer.compress(raw) + packer.flush()).decode()
