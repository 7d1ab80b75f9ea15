"""What stands above each heatmap. In a formula, `_x` is a subscript."""

import html
import re

from gatviz.scene.model import Rule, Scene, Settings


def headings(scene: Scene) -> list[dict[str, str]]:
    settings = scene.settings
    neighbours = "the nodes that point to it" if scene.drawing.directed else "its neighbours"
    published = settings.uses_weights and settings.gat_rule == "gat"
    unusual = settings.uses_weights and settings.transformer_rule != "dot"
    return [
        {
            "title": scene.drawing.side_titles[0],
            "reads": f"reads {'itself and ' if settings.self_loops else ''}{neighbours}",
            "indexSet": "k ∈ N(i)",
            "rule": rule_formula(settings.gat_rule, settings),
            "remark": "the published rule" if published else "not the published GAT rule",
        },
        {
            "title": "Transformer",
            "reads": "reads itself and earlier nodes" if settings.causal else "reads every node",
            "indexSet": "k ≤ i" if settings.causal else "k ∈ all",
            "rule": rule_formula(settings.transformer_rule, settings),
            "remark": "not the Transformer’s rule" if unusual else "",
        },
    ]


def with_subscripts(formula: str) -> str:
    """A formula of ours, as HTML."""
    return re.sub(r"_(\w+)", r"<sub>\1</sub>", html.escape(formula))


def rule_formula(rule: Rule, settings: Settings) -> str:
    if settings.mode == "typed":
        return "s_ij as typed"
    if settings.mode == "vectors":
        return "s_ij = q_i · k_j" + (" / √d" if settings.scaled else "")
    return {
        "dot": "s_ij = W_Q h_i · W_K h_j" + (" / √d" if settings.scaled else ""),
        "gat": "s_ij = LeakyReLU(a · [W h_i ‖ W h_j])",
        "gatv2": "s_ij = a · LeakyReLU(W_r h_i + W_s h_j)",
    }[rule]
