"""A script in plain torch that computes the numbers on show from the scene's inputs."""

import textwrap

import torch
from torch import Tensor

from gatviz.explain.headings import rule_formula
from gatviz.exports.exported import Exported
from gatviz.scene.model import Rule, Scene, Stage
from gatviz.scene.vectors import with_vectors

_OPENING = '''"""GAT and Transformer attention, side by side. Row i receives, and column j sends."""

import sys
from decimal import ROUND_HALF_UP, Context, Decimal

import torch

torch.set_default_dtype(torch.float64)
'''

_RULES: dict[Rule, str] = {
    "dot": """\
queries, keys = features @ W_Q, features @ W_K
{side}_scores = queries @ keys.T{scaling}
{side}_values = features @ W_V
""",
    "gat": """\
{side}_values = features @ W
as_receiver, as_sender = a.reshape(2, -1) @ {side}_values.T
{side}_scores = torch.nn.functional.leaky_relu(as_receiver[:, None] + as_sender, {slope})
""",
    "gatv2": """\
{side}_values = features @ W_s
pairs = (features @ W_r)[:, None] + {side}_values
{side}_scores = torch.nn.functional.leaky_relu(pairs, {slope}) @ a
""",
}

_ATTEND = '''
def attend(scores, values, mask):
    masked = scores.masked_fill(~mask, -torch.inf)
    weights = masked.softmax(dim=1).nan_to_num(0.0)  # a row with nobody to read is 0, not 0/0
    return {"scores": scores, "masked": masked, "weights": weights, "output": weights @ values}


def printed(number):
    """Four decimals, with halves rounded away from zero as on screen."""
    if number == -torch.inf:
        return "-inf"
    return f"{Decimal(number).quantize(Decimal('0.0001'), ROUND_HALF_UP, Context(99)):zf}"


def show(title, cells, outputs):
    print(title)
    encoding = sys.stdout.encoding or "utf-8"  # it may lack some letters of a name
    for name, row, output in zip(names, cells.tolist(), outputs.tolist()):
        label = repr(name).encode(encoding, "backslashreplace").decode(encoding)
        print(f"{label:>10}", *map(printed, row), "->", *map(printed, output))

'''


def torch_script(scene: Scene) -> str:
    exported, settings = Exported.of(scene), scene.settings
    left, right = ("shared", "shared") if settings.same_rule else ("gat", "transformer")
    return "\n".join(
        [
            _OPENING,
            _graph(scene),
            _masks(scene),
            *_scoring(exported),
            _ATTEND,
            f"gat = attend({left}_scores, {left}_values, gat_mask)",
            f"transformer = attend({right}_scores, {right}_values, transformer_mask)\n",
            f"# {exported.caption}, and the outputs.",
            _show(exported.stage, "GAT", "Transformer"),
            _show(exported.stage, "Transformer", "GAT") + "\n",
        ]
    )


def _graph(scene: Scene) -> str:
    """`repr` makes a literal of any name, and names appear nowhere else."""
    names = [repr(name) for name in scene.drawing.names]
    one_line = f"[{', '.join(names)}]"
    listed = one_line if len(one_line) <= 92 else _one_a_line(names)
    edges = textwrap.fill(f"edges = {scene.drawing.edge_rows}", 100, subsequent_indent="    ")
    return f"names = {listed}\n{edges}\n"


def _masks(scene: Scene) -> str:
    settings = scene.settings
    lines = [
        "# mask[i, j] is true where i may read j.",
        "n = len(names)",
        "gat_mask = torch.eye(n, dtype=torch.bool)  # self-loops"
        if settings.self_loops
        else "gat_mask = torch.zeros(n, n, dtype=torch.bool)",
        "for source, target in edges:",
        "    gat_mask[target, source] = True",
    ]
    if not scene.drawing.directed:
        lines.append("    gat_mask[source, target] = True  # undirected")
    causal = ".tril()  # causal" if settings.causal else ""
    return "\n".join([*lines, f"transformer_mask = torch.ones(n, n, dtype=torch.bool){causal}\n"])


def _scoring(exported: Exported) -> list[str]:
    settings, scorings, gat = exported.scene.settings, exported.sides.scorings, exported.sides.gat
    scaling = " / keys.shape[1] ** 0.5" if settings.scaled else ""
    if settings.mode == "vectors":
        drawing = with_vectors(exported.scene.drawing)
        return [
            _tensor("queries", torch.tensor(drawing.queries, dtype=torch.float64))
            + _tensor("keys", torch.tensor(drawing.keys, dtype=torch.float64))
            + _tensor("shared_values", gat.values[0])
            + f"shared_scores = queries @ keys.T{scaling}\n"
        ]
    if scorings is None:
        return [_tensor("shared_scores", gat.scores[0]) + _tensor("shared_values", gat.values[0])]
    sides = ["shared"] if settings.same_rule else ["gat", "transformer"]
    rules = [
        f"# {rule_formula(scoring.rule, settings)}, with each matrix stored in × out.\n"
        + "".join(_tensor(name, heads[0]) for name, heads in scoring.parameters.items())
        + _RULES[scoring.rule].format(side=side, slope=settings.slope, scaling=scaling)
        for side, scoring in zip(sides, scorings, strict=False)
    ]
    return ["# A row h_i for each node.\n" + _tensor("features", scorings[0].features), *rules]


def _tensor(name: str, numbers: Tensor) -> str:
    """With every digit, since rounded inputs could change the last digit of a result."""
    rows = numbers.tolist()
    written = repr(rows) if numbers.ndim == 1 else _one_a_line([repr(row) for row in rows])
    return f"{name} = torch.tensor({written})\n"


def _one_a_line(items: list[str]) -> str:
    return "[\n" + "".join(f"    {item},\n" for item in items) + "]"


def _show(stage: Stage, title: str, other_title: str) -> str:
    own, other = title.lower(), other_title.lower()
    if stage != "difference":
        return f'show("{title}", {own}["{stage}"], {own}["output"])'
    gaps = [f'{own}["{part}"] - {other}["{part}"]' for part in ("weights", "output")]
    return f'show("{title} - {other_title}", {", ".join(gaps)})'
