"""The baseline: the explorer as one would first write it, from Streamlit's stock parts.

`?n=32` sets the number of nodes. `streamlit run plain_app.py -- --tuned` tunes the process.
"""

import gc
import sys

import networkx as nx
import numpy as np
import pandas as pd
import plotly.express as px
import plotly.graph_objects as go
import streamlit as st
import torch

from gatviz import compare
from gatviz.scene.drawings import random_graph
from gatviz.scene.model import Drawing


@st.cache_resource
def tune_process() -> None:
    torch.set_num_threads(1)
    gc.freeze()


@st.cache_resource
def starting_point(n: int) -> tuple[Drawing, pd.DataFrame]:
    drawing = random_graph(n)
    graph = nx.empty_graph(n)
    graph.add_edges_from(drawing.edge_rows)
    return drawing, pd.DataFrame(nx.to_numpy_array(graph) > 0, columns=drawing.names)


def graph_figure(graph: nx.Graph, drawing: Drawing) -> go.Figure:
    xs, ys = [node.x for node in drawing.nodes], [node.y for node in drawing.nodes]
    edges = go.Scatter(
        x=[x for u, v in graph.edges for x in (xs[u], xs[v], None)],
        y=[y for u, v in graph.edges for y in (ys[u], ys[v], None)],
        mode="lines",
    )
    nodes = go.Scatter(x=xs, y=ys, text=drawing.names, mode="markers+text", marker_size=20)
    return go.Figure([edges, nodes], {"showlegend": False})


if "--tuned" in sys.argv:
    tune_process()

st.set_page_config(layout="wide")
drawing, adjacency = starting_point(int(st.query_params.get("n", 8)))
left, middle, right = st.columns(3)

ticks = left.data_editor(adjacency, key="adjacency").to_numpy()
graph = nx.from_numpy_array(ticks | ticks.T)
result = compare(graph, scores=drawing.scores, values=drawing.values)

# The heatmap that is timed goes first, so that the baseline waits for nothing else.
for column, key, trace in (middle, "gat", result.gat), (right, "transformer", result.transformer):
    heatmap = px.imshow(trace.weights[0].numpy(), text_auto=".2f", zmin=0, zmax=1, title=key)
    column.plotly_chart(heatmap, key=key)

left.plotly_chart(graph_figure(graph, drawing), key="graph")
middle.dataframe(result.gat.output[0].numpy())
right.dataframe(result.transformer.output[0].numpy())
first_row = [stage[0, 0] for stage in (result.gat.scores, result.gat.masked, result.gat.weights)]
st.dataframe(pd.DataFrame(np.stack(first_row), index=["score", "masked", "weight"]))
