"""What the page shows: one step of a layer, every head, the parameter counts, or the source."""

import inspect
import math
from dataclasses import replace

from gatviz.attention import Trace, attend
from gatviz.scene.controls import number, request, stepper
from gatviz.scene.examples import EXAMPLES
from gatviz.scene.figures import Control, Figure, NodeColours, Text
from gatviz.scene.model import Scene
from gatviz.scene.page import Page, Screen
from gatviz.scene.revealed import hides_anything
from gatviz.scene.source import Source
from gatviz.screens.layers.controls import COUNTS_TOOLBAR, VIEWS, Controls, toolbar, with_bert_sizes
from gatviz.screens.layers.counts import counts_figure
from gatviz.screens.layers.flow import FIELD, TONES, Outline
from gatviz.screens.layers.focus import Focus, on_one_scale
from gatviz.screens.layers.heads import heads_figures
from gatviz.screens.layers.run import PUBLISHED_RULES, LayerRun, run_layers
from gatviz.screens.quiz_notice import QUIZ_NOTICE

# The browser draws arrows from all n × n scores. A larger graph has its nodes coloured instead.
ARROWS_UP_TO = 40

_QUESTION = "Is a Transformer layer just a GAT layer?"
_RULES = (
    "Only at the core. Each layer uses its published rule on random features and weights; "
    "Explore’s rules, scores and vectors are left out."
)
_SOURCE = Figure(
    "The shared core, in full", [Text(inspect.getsource(attend), "code")], "gatviz/attention.py"
)


def layers_page(scene: Scene) -> Page:
    controls = Controls.of(scene)
    credit = example.credit if (example := EXAMPLES.get(scene.drawing.example)) else ""
    typed = f" Typed numbers stand in for random ones. {credit}" * scene.drawing.has_typed_weights
    page = Page(
        controls=toolbar(scene),
        source=None,
        imposed=PUBLISHED_RULES,
        note=(
            _QUESTION,
            _RULES + typed.rstrip() + " The causal mask is on." * scene.settings.causal,
        ),
        defaults=controls,
    )
    if controls.view == "counts":
        counts = counts_figure(controls.count_width, controls.count_d_ff)
        note = "Both layers keep this width, and any number of heads may share it."
        return _alone(page, "counts", counts, note, COUNTS_TOOLBAR)
    if controls.view == "source":
        return _alone(page, "source", _SOURCE, "Both layers call this one function.", [VIEWS])
    if not scene.drawing.nodes:
        text = "Draw a node, or open an example, to send it through both layers."
        return _without_numbers(page, Figure("No nodes yet", [Text(text)]))
    if hides_anything(scene):
        return _without_numbers(page, QUIZ_NOTICE)

    run = run_layers(scene)
    if controls.view == "heads":
        figures = heads_figures(run, controls.after_dropout)
        page = replace(page, panels=["graph", *figures], figures=figures)
        return _with_attention(page, run, "GAT")
    outline = Outline.of(scene.settings)
    page = replace(
        page,
        panels=["flow", "graph", "step"],
        figures={
            "flow": Figure("The two layers", [outline.flow()]),
            "step": _step_figure(outline, controls.step, Focus(run, controls.group)),
        },
    )
    return _with_attention(page, run, outline.chosen(controls.step)[0])


def _alone(page: Page, name: str, figure: Figure, note: str, controls: list[Control]) -> Page:
    return replace(
        page,
        panels=[name],
        figures={name: figure},
        note=(_QUESTION, note),
        controls=controls,
    )


def _without_numbers(page: Page, notice: Figure) -> Page:
    return replace(page, panels=["graph", "notice"], figures={"notice": notice})


def _step_figure(outline: Outline, value: str, focus: Focus) -> Figure:
    layer, step = outline.chosen(value)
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
            Text(f"Shapes. {detail.shapes}" + some * (focus.groups > 1), "small"),
        ],
        caption=f"node {focus.name}, head {focus.head + 1}",
        hint="Point at a cell to read it to four decimals",
        tone=TONES[layer],
        controls=[
            *[number("Group", "controls.group", 1, focus.groups)] * (focus.groups > 1),
            *[request("Type over…", "dialog", dialog)] * bool(step.typable),
            stepper("Step", FIELD, list(outline.steps)),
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
    trace: Trace = run.gat if layer == "GAT" else run.transformer
    row = scene.shown_head, scene.selected_row
    cells = zip(
        scene.drawing.ids, trace.weights[row].tolist(), trace.masked[row].tolist(), strict=True
    )
    weights = {node: weight for node, weight, score in cells if score > -math.inf}
    colours = NodeColours(
        weights, max(weights.values(), default=1), tone=TONES[layer], quantity="weight"
    )
    return replace(page, colours={"graph": colours})


LAYERS = Screen(
    "layers",
    "Layers",
    layers_page,
    requests={"bert": with_bert_sizes},
    exports_attention=True,
    export_note="The HTML, the script and the LaTeX hold the attention alone, as the explorer "
    "shows it: with no LayerNorm before it, and nothing after it.",
)
