"""A Graph Transformer layer: its two branches, and what they make of one node."""

import streamlit as st
import torch

from gatviz.charts.palette import straight_scale
from gatviz.scene.model import Scene
from gatviz.topics.structure.charts import matrix_figure
from gatviz.topics.structure.two_branches import describe_branches, run_branches
from gatviz.topics.untrained import SHALLOW_WIDTH
from gatviz.ui.charts import palette
from gatviz.ui.experiments import conclusion
from gatviz.ui.structure.stage import attention_panels, pictures, stage

_EQUATIONS = (  # the outer braces keep each one on one line
    r"${\text{local} = \text{LN}(h + \text{GAT}(h))}$ &emsp; "
    r"${\text{global} = \text{LN}(h + \text{attention}(h))}$ &emsp; "
    r"${\text{output} = \text{LN}(\text{sum} + \text{MLP}(\text{sum}))}$"
)


def view() -> None:
    stage(_experiment)


def _experiment(scene: Scene) -> None:
    st.write(
        "Why choose? This layer runs a GAT along the edges beside attention over all nodes, and "
        "adds the two. LN is LayerNorm, and a blank cell is masked. Select a node in the graph to "
        "follow it."
    )
    st.write(_EQUATIONS)
    trace, i = run_branches(scene), scene.selected_row
    stages = {
        "local": trace.local_branch,
        "global": trace.global_branch,
        "sum": trace.merged,
        "MLP": trace.mlp_output,
        "output": trace.output,
    }
    numbers = torch.stack([states[i] for states in stages.values()])
    followed = matrix_figure(
        numbers,
        list(stages),
        [str(c + 1) for c in range(SHALLOW_WIDTH)],
        straight_scale(numbers),
        palette(),
        titles=("stage", "channel"),
        signed=True,
    )
    branches = {
        "Local branch: along the edges": trace.local_attention,
        "Global branch: every pair": trace.global_attention,
    }
    pictures(attention_panels(scene, branches) | {"The selected node": {"its stages": followed}})
    conclusion(describe_branches(scene.drawing.names, i, trace))
