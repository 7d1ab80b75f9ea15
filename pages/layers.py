"""Layers: the published GAT layer beside the Transformer block."""

import streamlit as st

from gatviz.teaching.quiz import hides_anything
from gatviz.topics.layers.gat_steps import gat_steps
from gatviz.topics.layers.run import run_layers
from gatviz.topics.layers.transformer_steps import transformer_steps
from gatviz.ui.board import board
from gatviz.ui.frame import frame
from gatviz.ui.layers import sections
from gatviz.ui.layers.detail import step_detail
from gatviz.ui.layers.flow import choose_step
from gatviz.ui.quiz_notice import quiz_notice
from gatviz.ui.state import document

frame("Layers", as_shown=sections.for_export)
st.header("Is a Transformer layer just a GAT layer?", anchor=False)
st.write(
    "Only at the core. They score differently before it, and a Transformer does much more after "
    "it. Choose a step to see its numbers, and a node in the graph to follow."
)

scene = document().scene
run = run_layers(scene) if scene.drawing.nodes and not hides_anything(scene) else None
diagrams, detail, graph = st.columns([4, 5, 3.6])
with graph:
    board(sections.graph_page(scene, run))
with diagrams:
    if run:
        chosen = choose_step({"GAT": gat_steps(run), "Transformer": transformer_steps(run)})
    elif scene.drawing.nodes:
        quiz_notice()
    else:
        st.info("Draw a node, or open an example, to send it through both layers.")
if run:
    with detail:
        step_detail(scene, *chosen)
    sections.every_head(run)

sections.parameter_chart()
sections.core_source()
