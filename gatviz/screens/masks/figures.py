"""What a mask costs, and its code."""

from gatviz.masks import PATTERNS, Costs
from gatviz.scene.controls import copy
from gatviz.scene.figures import Figure, Table, Text
from gatviz.screens.masks.scenes import Controls, edited_cells

REAL_LENGTH = 4096


def costs_figure(controls: Controls, n: int, here: Costs) -> Figure:
    long = PATTERNS[controls.pattern].costs(REAL_LENGTH, vars(controls))
    rule_alone = ", unedited" if controls.added or controls.removed else ""
    tables = [_beside_dense(here, n), _beside_dense(long, REAL_LENGTH, rule_alone)]
    return Figure("What it costs", tables, stacked=True)


def _beside_dense(costs: Costs, n: int, remark: str = "") -> Table:
    pattern = PATTERNS["complete" if costs.keys is None else "causal"]
    dense = pattern.costs(n, {})
    layers = "layers to reach all" if costs.reaches_all else "layers to reach all it can"
    rows = [("scores", costs.scores, dense.scores), (layers, costs.depth, dense.depth)]
    if costs.keys is not None and dense.keys is not None:
        rows.append(("keys to keep", costs.keys, dense.keys))
    return Table((f"{n:,} token{'' if n == 1 else 's'}{remark}", "This", pattern.title), rows)


def code_figure(controls: Controls, n: int) -> Figure:
    code = mask_mod(controls, n)
    caption = "a mask_mod for FlexAttention"
    button = copy("Copy for PyTorch", code)
    return Figure("The code", [Text(code, "code")], caption, controls=[button])


def mask_mod(controls: Controls, n: int) -> str:
    """The pattern's rule, and then the visitor's edits."""
    code = PATTERNS[controls.pattern].code(vars(controls))
    edits = [
        f"    for i, j in {cells}:\n        reads = reads {join}((q_idx == i) & (kv_idx == j))\n"
        for text, join in ((controls.added, "| "), (controls.removed, "& ~"))
        if (cells := edited_cells(text, n))
    ]
    if not edits:
        return code
    return f"{code.replace('return ', 'reads = ')}\n{''.join(edits)}    return reads"
