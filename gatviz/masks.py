"""The attention masks of today's models, and what each one costs.

A mask is a graph: `mask[i, j]` says that token i reads token j. Each pattern is written once, as
the expression that a FlexAttention `mask_mod` returns, with `q_idx` for i and `kv_idx` for j. The
matrix, the code to copy and the tree that the browser evaluates all come from that text.
"""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import Any

import torch
from torch import Tensor


@dataclass(frozen=True)
class Costs:
    """What a mask costs. The residual connection lets a token keep what it has heard."""

    scores: int
    depth: int  # Layers until everything that can arrive has.
    keys: int | None = None  # The most earlier tokens that a cache holds, if the mask is causal.
    reaches_all: bool = True  # Every token hears from all others, or all earlier ones if causal.

    @property
    def layers(self) -> int | None:
        """Layers until every token has heard from all. None means never."""
        return self.depth if self.reaches_all else None


def is_causal(mask: Tensor) -> bool:
    """Whether no token reads a later one."""
    return not mask.triu(1).any()


def costs_of(mask: Tensor) -> Costs:
    """The costs of any mask, counted cell by cell."""
    heard = mask | torch.eye(len(mask), dtype=torch.bool)
    one_layer, depth = heard.float(), 1
    while not torch.equal(further := one_layer @ heard.float() > 0, heard):
        heard, depth = further, depth + 1
    if not is_causal(mask):
        return Costs(int(mask.sum()), depth, reaches_all=bool(heard.all()))
    still_read = mask.flip(0).cumsum(0).flip(0) > 0  # By token i or a later one.
    keys = int(still_read.tril(-1).sum(1).max())
    return Costs(int(mask.sum()), depth, keys, int(heard.sum()) == triangle(len(mask)))


@dataclass(frozen=True)
class Parameter:
    """A whole number in a rule, with the range of its slider."""

    name: str
    label: str
    least: int
    most: int
    default: int


@dataclass(frozen=True)
class Pattern:
    """A rule for who reads whom. It never depends on the number of tokens."""

    title: str
    used_by: str
    rule: str
    parameters: tuple[Parameter, ...]
    count: Callable[..., Costs]  # Takes n, which is 2 or more, and the parameters in order.

    def values(self, given: Mapping[str, int]) -> dict[str, int]:
        """This pattern's own parameters. Those that are not given take their defaults."""
        values = {p.name: int(given.get(p.name, p.default)) for p in self.parameters}
        for p in self.parameters:
            if values[p.name] < p.least:
                raise ValueError(f"{p.label} must be at least {p.least}, not {values[p.name]}.")
        return values

    def mask(self, n: int, values: Mapping[str, int]) -> Tensor:
        """The boolean matrix for n tokens, as (receiver, sender)."""
        q_idx, kv_idx = torch.meshgrid(torch.arange(n), torch.arange(n), indexing="ij")
        return _evaluate(self.rule, q_idx=q_idx, kv_idx=kv_idx, **self.values(values))

    def code(self, values: Mapping[str, int]) -> str:
        """The source of a `mask_mod`, with the numbers filled in."""
        numbers, rule = self.values(values), self.rule
        if choice := re.fullmatch(r"(.+) if (\w+) else (.+)", rule):
            rule = choice[1] if numbers[choice[2]] else choice[3]
        if numbers.get("random") == 0:
            rule = rule.removesuffix(f" | ({_RANDOM})")
        rule = re.sub(r"\w+", lambda word: str(numbers.get(word[0], word[0])), rule)
        return f"def mask_mod(b, h, q_idx, kv_idx):\n    return {rule}"

    def tree(self) -> Any:
        """The rule as JSON: a number, a name, or [operator, operand, ...]."""
        return _tree(ast.parse(self.rule, mode="eval").body)

    def costs(self, n: int, values: Mapping[str, int]) -> Costs:
        """The exact costs for n tokens, without building the matrix."""
        if n == 1:
            return Costs(scores=1, depth=1, keys=0)
        return self.count(n, *self.values(values).values())


def _evaluate(rule: str, **names: Tensor | int) -> Tensor:
    mask: Tensor = eval(rule, names)  # Every rule is a constant of this file.
    return mask


_OPERATORS: dict[type, str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"},
    **{ast.Lt: "<", ast.LtE: "<=", ast.Eq: "==", ast.GtE: ">=", ast.BitAnd: "&", ast.BitOr: "|"},
}


def _tree(node: ast.expr) -> Any:
    match node:
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
            return [_OPERATORS[type(operator)], _tree(left), _tree(right)]
        case ast.IfExp(test, then, otherwise):
            return ["if", _tree(test), _tree(then), _tree(otherwise)]
        case ast.Call(ast.Name("abs"), [operand]):
            return ["abs", _tree(operand)]
        case ast.Name(name):
            return name
    return ast.literal_eval(node)


def triangle(side: int) -> int:
    """The cells of a triangle: 1 + 2 + ... + side. Most masks are a few triangles."""
    return side * (side + 1) // 2 if side > 0 else 0


def _sink(n: int, width: int, sinks: int) -> Costs:
    # Every token reads the sinks, so the longest way starts just after them.
    distance = n - 1 - sinks
    scores = triangle(n) - triangle(distance - width)
    return Costs(scores, max(1, ceil(distance / width)), keys=min(width + sinks, n - 1))


def _window(n: int, width: int, causal: int) -> Costs:
    back = _sink(n, width, sinks=0)
    return back if causal else Costs(2 * back.scores - n, back.depth)


@lru_cache(maxsize=256)
def _global(n: int, width: int, globals_: int, random: int) -> Costs:
    scores = n * n - 2 * triangle(n - 1 - globals_ - width)
    if random and globals_ < n:
        # The hash repeats every 97 tokens, so one tile counts all the random edges...
        tokens, tile = torch.arange(globals_, n), torch.arange(97)
        repeats = torch.bincount(tokens % 97, minlength=97)
        drawn = _evaluate(_RANDOM, q_idx=tile[:, None], kv_idx=tile, random=random)
        scores += int((repeats[:, None] * drawn * repeats).sum())
        # ...but those inside the window were counted before.
        near = tokens[:, None] + torch.arange(-width, width + 1)
        drawn = _evaluate(_RANDOM, q_idx=tokens[:, None], kv_idx=near, random=random)
        scores -= int((drawn & (near >= globals_) & (near < n)).sum())
    return Costs(scores, depth=1 if scores == n * n else 2)


def _strided(n: int, stride: int) -> Costs:
    distances = [*range(min(stride, n)), *range(stride, n, stride)]
    scores = sum(n - distance for distance in distances)
    keys = min(max(n - stride, stride), n - 1)
    return Costs(scores, depth=1 if scores == triangle(n) else 2, keys=keys)


def _packed(n: int, first: int) -> Costs:
    first = min(first, n)
    scores = triangle(first) + triangle(n - first)
    return Costs(scores, depth=1, keys=max(first, n - first) - 1, reaches_all=first == n)


def _prefix(n: int, prefix: int) -> Costs:
    return Costs(triangle(n) + triangle(min(prefix, n) - 1), depth=1, reaches_all=prefix >= n)


def _grid(n: int, columns: int) -> Costs:
    columns = min(columns, n)
    rows, rest = divmod(n, columns)
    scores = (3 * rows - 2) * (3 * columns - 2)  # A line of m tokens has 3m - 2 scores.
    if rest:  # A short last row is a line too. It reads the row above, which reads it.
        scores += (3 * rest - 2) + 2 * (3 * rest - 1)
    return Costs(scores, depth=max(columns, ceil(n / columns)) - 1)


_WIDTH = Parameter("width", "Window", 1, 16, 2)
# A rule cannot know n, so it draws a share of all pairs, where BigBird draws a number for each
# token. At 4,096 tokens BigBird's share is about 5%.
_RANDOM = "((31 * q_idx + 17 * kv_idx) % 97 * (7 * q_idx + 53 * kv_idx + 11) + 50) % 97 < random"

PATTERNS = {
    "complete": Pattern(
        "Complete",
        "Every token reads every token (BERT, vision Transformers).",
        "kv_idx >= 0",
        (),
        lambda n: Costs(n * n, depth=1),
    ),
    "causal": Pattern(
        "Causal",
        "A token reads itself and the tokens before it (GPT, Llama).",
        "kv_idx <= q_idx",
        (),
        lambda n: Costs(triangle(n), depth=1, keys=n - 1),
    ),
    "window": Pattern(
        "Window",
        "A token reads those near it: on both sides (Longformer), or only before it (Mistral 7B).",
        "(kv_idx <= q_idx) & (q_idx - kv_idx <= width) if causal else abs(q_idx - kv_idx) <= width",
        (_WIDTH, Parameter("causal", "Causal", 0, 1, 0)),
        _window,
    ),
    "sink": Pattern(
        "Window + sink",
        "A token reads the first tokens and the last few (StreamingLLM).",
        "(kv_idx <= q_idx) & ((q_idx - kv_idx <= width) | (kv_idx < sinks))",
        (_WIDTH, Parameter("sinks", "Sinks", 0, 4, 1)),
        _sink,
    ),
    "global": Pattern(
        "Window + global",
        "Global tokens read all and are read by all (Longformer). BigBird adds random edges.",
        f"(abs(q_idx - kv_idx) <= width) | (q_idx < globals) | (kv_idx < globals) | ({_RANDOM})",
        (
            _WIDTH,
            Parameter("globals", "Global tokens", 1, 4, 1),
            Parameter("random", "Random edges, %", 0, 20, 0),
        ),
        _global,
    ),
    "strided": Pattern(
        "Strided",
        "A token reads the last few, and earlier ones at a fixed stride (Sparse Transformer).",
        "(kv_idx <= q_idx) & ((q_idx - kv_idx < stride) | ((q_idx - kv_idx) % stride == 0))",
        (Parameter("stride", "Stride", 2, 8, 4),),
        _strided,
    ),
    "packed": Pattern(
        "Packed texts",
        "Two texts share one sequence, and neither reads the other (the training of Llama 3).",
        "(kv_idx <= q_idx) & ((q_idx < first) == (kv_idx < first))",
        (Parameter("first", "First text", 1, 32, 6),),
        _packed,
    ),
    "prefix": Pattern(
        "Prefix",
        "The prompt is read both ways, and the rest is causal (PaliGemma).",
        "(kv_idx < prefix) | (kv_idx <= q_idx)",
        (Parameter("prefix", "Prefix", 2, 32, 6),),
        _prefix,
    ),
    "padding": Pattern(
        "Padding",
        "Padding fills a short text to the length of its batch. It reads, but nobody reads it.",
        "kv_idx < real",
        (Parameter("real", "Real tokens", 2, 32, 12),),
        lambda n, real: Costs(n * min(real, n), depth=1, reaches_all=real >= n),
    ),
    "encoder_decoder": Pattern(
        "Encoder, decoder",
        "The decoder reads the source and its own past (T5). As a graph, this is a prefix mask.",
        "(kv_idx < source) | (kv_idx <= q_idx)",
        (Parameter("source", "Source tokens", 2, 32, 8),),
        _prefix,
    ),
    "grid": Pattern(
        "Image grid",
        "A patch of an image reads the patches that touch it (local attention in vision models).",
        "(abs(q_idx // columns - kv_idx // columns) <= 1)"
        " & (abs(q_idx % columns - kv_idx % columns) <= 1)",
        (Parameter("columns", "Columns", 2, 8, 4),),
        _grid,
    ),
}
