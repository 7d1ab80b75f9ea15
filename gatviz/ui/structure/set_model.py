"""A set model: shuffle the nodes, rewire the graph, and watch the Transformer's outputs."""

from dataclasses import dataclass

import streamlit as st
import torch

from gatviz.charts.palette import straight_scale
from gatviz.scene.model import Scene
from gatviz.topics.structure.charts import matrix_figure, moves_figure
from gatviz.topics.structure.set_model import describe_set_test, shuffle_and_rewire
from gatviz.topics.untrained import SHALLOW_WIDTH
from gatviz.ui.charts import palette
from gatviz.ui.elements import row
from gatviz.ui.experiments import conclusion
from gatviz.ui.session import state_of
from gatviz.ui.structure.stage import pictures, stage


@dataclass
class _Shuffles:
    count: int = 0


def view() -> None:
    stage(_experiment)


def _experiment(scene: Scene) -> None:
    st.write(
        "One untrained Transformer head gets the same nodes three times. Its outputs are below "
        "each graph, and a node takes on colour if its own output has changed."
    )
    with row():
        by_row = st.checkbox("Add row positions (sinusoidal)")
        by_graph = st.checkbox("Add graph positions (random walk)")
        if st.button("Shuffle and rewire again", size="small"):
            state_of(_Shuffles).count += 1
    test = shuffle_and_rewire(scene, by_row, by_graph, state_of(_Shuffles).count)

    runs = {"As drawn": test.original, "Nodes shuffled": test.shuffled, "Rewired": test.rewired}
    moves = {title: run.moves_from(test.original) for title, run in runs.items()}
    move_scale = straight_scale(torch.cat([*moves.values()]))
    output_scale = straight_scale(torch.cat([run.output for run in runs.values()]))
    names, channels = scene.drawing.names, [str(c + 1) for c in range(SHALLOW_WIDTH)]
    panels = {}
    for title, run in runs.items():
        graph = moves_figure(scene.drawing, run.adjacency, moves[title], move_scale, palette())
        outputs = matrix_figure(
            run.output,
            [names[i] for i in run.order.tolist()],
            channels,
            output_scale,
            palette(),
            titles=("node", "output channel"),
            signed=True,
            height=255,
        )
        panels[title] = {"how far each node’s output moved": graph, "the outputs": outputs}
    pictures(panels)
    conclusion(describe_set_test(test))
