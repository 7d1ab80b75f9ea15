"""What the page shows: one step of a layer, every head, the parameter counts, or the source."""

import inspect
from dataclasses import replace

from gatviz.attention import attend
from gatviz.explain.sentences import AttentionRow
from gatviz.scene.controls import number, request, stepper
from gatviz.scene.examples import EXAMPLES
from gatviz.scene.figures import Figure, NodeColours, Text
from gatviz.scene.model import Scene
from gatviz.scene.page import Page, Screen
from gatviz.scene.revealed import hides_anything
from gatviz.scene.source import Source
from gatviz.screens.layers.controls import COUNTS_TOOLBAR, VIEWS, Controls, toolbar
from gatviz.screens.layers.counts import counts_figure
from gatviz.screens.layers.flow import FIELD, chosen_step, flow, steps_of
from gatviz.screens.layers.focus import Focus, on_one_scale
from gatviz.screens.layers.heads import heads_figures
from gatviz.screens.layers.run import PUBLISHED_RULES, LayerRun, run_layers
from gatviz.screens.layers.step import LayerStep
from gatviz.screens.measures import QUIZ_NOTICE, TONES

# The browser draws arrows from all n × n scores. A larger graph has its nodes coloured instead.
ARROWS_UP_TO = 40

_QUESTION = "Is a Transformer layer just a GAT layer?"
_RULES = (
    "Only at the core. Each layer uses its published rule on random features and weights; "
    "Explore’s rules, scores and vectors are left out."
)
_NO_NODES = Figure(
    "No nodes yet", [Text("Draw a node, or open an example, to send it through both layers.")]
)
_SOURCE = Figure(
    "The shared core, in full", [Text(inspect.getsource(attend), "code")], "gatviz/attention.py"
)


def layers_page(scene: Scene) -> Page:
    controls = Controls.of(scene)
    if controls.view == "counts":
        counts = counts_figure(controls.count_width, controls.count_d_ff)
        page = Page(["counts"], controls=COUNTS_TOOLBAR, source=None, figures={"counts": counts})
        note = "Both layers keep this width, and any number of heads may share it."
    elif controls.view == "source":
        page = Page(["source"], controls=[VIEWS], source=None, figures={"source": _SOURCE})
        note = "Both layers call this one function."
    else:
        page, note = replace(_on_the_graph(scene, controls), controls=toolbar(scene)), _RULES
        if scene.drawing.has_typed_weights:
            credit = example.credit if (example := EXAMPLES.get(scene.drawing.example)) else ""
            note += f" Typed numbers stand in for random ones. {credit}".rstrip()
        if scene.settings.causal:
            note += " The causal mask is on."
    return replace(page, imposed=PUBLISHED_RULES, note=(_QUESTION, note), defaults=controls)


def _on_the_graph(scene: Scene, controls: Controls) -> Page:
    if not scene.drawing.nodes or hides_anything(scene):
        notice = QUIZ_NOTICE if scene.drawing.nodes else _NO_NODES
        return Page(["graph", "notice"], source=None, figures={"notice": notice})
    run = run_layers(scene)
    if controls.view == "heads":
        figures = heads_figures(run, controls.after_dropout)
        return _with_attention(Page(["graph", *figures], figures=figures), run, "GAT")
    layer, step = chosen_step(scene.settings, controls.step)
    figures = {
        "flow": Figure("The two layers", [flow(scene.settings)]),
        "step": _step_figure(layer, step, Focus(run, run.trace(layer), controls.group)),
    }
    return _with_attention(Page(["flow", "graph", "step"], figures=figures), run, layer)


def _step_figure(layer: str, step: LayerStep, focus: Focus) -> Figure:
    detail, n = step.detail(focus), len(focus.run.features)
    some = f". On show: {len(focus.rows)} of the {n} nodes, neighbours first. Group has the others."
    on_the_sheet = layer == "GAT" and {"features", "gat.W", "gat.a"} >= set(step.typable)
    dialog = "gat sheet" if on_the_sheet else "type over"
    return Figure(
        f"{layer}: {step.label}",
        [
            Text(detail.equation, "formula"),
            Text(detail.text),
            *on_one_scale(detail.tensors),
            Text(f"Shapes. {detail.shapes}" + (some if focus.groups > 1 else ""), "small"),
        ],
        caption=f"node {focus.name}, head {focus.head + 1}",
        hint="Point at a cell to read it to four decimals",
        tone=TONES[layer],
        controls=[
            *([number("Group", "controls.group", 1, focus.groups)] if focus.groups > 1 else []),
            *([request("Type over…", "dialog", dialog)] if step.typable else []),
            stepper("Step", FIELD, list(steps_of(focus.run.scene.settings))),
        ],
    )


def _with_attention(page: Page, run: LayerRun, layer: str) -> Page:
    """The graph shows what the selected node reads, before any dropout."""
    scene = run.scene
    page = replace(
        page,
        headings={"graph": ("Attention", f"{layer}, head {scene.shown_head + 1}")},
        only_side="gat" if layer == "GAT" else "transformer",
    )
    if len(scene.drawing.nodes) <= ARROWS_UP_TO:
        return replace(page, source=Source(run.sides()))
    row = AttentionRow.of(run.trace(layer), scene.selected_row, scene.shown_head)
    weights = {node: row.weights[j] for j, node in enumerate(scene.drawing.ids) if j in row.reads}
    top = max(weights.values(), default=1)
    colours = NodeColours(weights, top, tone=TONES[layer], quantity="weight")
    return replace(page, source=None, colours={"graph": colours})


LAYERS = Screen(
    "layers",
    "Layers",
    layers_page,
    exports_attention=True,
    export_note="The HTML, the script and the LaTeX hold the attention alone, as the explorer "
    "shows it: with no LayerNorm before it, and nothing after it.",
)
