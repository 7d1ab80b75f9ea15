import io
import json
from contextlib import suppress

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.io import mmwrite

from gatviz.readers.graphs import understand
from gatviz.scene.model import MAX_NODES, InputError
from tests.readers.graphs.test_structured import SAMPLES

NAMES = ["a", "B", "NA", "007", "7", "<b>x</b>", "$a_1$", "=1+1", "50%", "it's", "😀", "São Paulo"]


@st.composite
def graphs(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, unique=True))
    graph = nx.DiGraph() if draw(st.booleans()) else nx.Graph()
    graph.add_nodes_from(names)
    ends = st.sampled_from(names)
    graph.add_edges_from(draw(st.lists(st.tuples(ends, ends), min_size=1)))
    return graph


WRITERS = {
    "gml": nx.generate_gml,
    "graphml": nx.generate_graphml,
    "gexf": nx.generate_gexf,
    "pajek": nx.generate_pajek,
    "json": lambda graph: [json.dumps(nx.node_link_data(graph))],
}


@pytest.mark.parametrize("name", WRITERS)
@given(graphs())
def test_structured_round_trip(name, graph):
    read = understand("\n".join(WRITERS[name](graph)).encode()).graph
    assert (list(read), type(read), read.edges) == (list(graph), type(graph), graph.edges)


@given(graphs(), st.sampled_from(",;\t"))
def test_table_round_trips(graph, separator):
    tables = [
        nx.to_pandas_adjacency(graph).to_csv(sep=separator),
        nx.to_pandas_edgelist(graph).to_csv(sep=separator),
    ]
    for table in tables:
        read = understand(table, directed=graph.is_directed()).graph
        assert read.edges == graph.edges


@given(graphs(), st.sampled_from(" ,\t"))
def test_edge_list_round_trip(graph, separator):
    graph = nx.relabel_nodes(graph, lambda name: name.replace(" ", "_"))
    text = "\n".join(nx.generate_edgelist(graph, separator))
    assert understand(text, directed=graph.is_directed(), layout="edges").graph.edges == graph.edges


@given(graphs())
def test_matrix_market_round_trip(graph):
    file = io.BytesIO()
    mmwrite(file, nx.to_scipy_sparse_array(graph))
    read = understand(file.getvalue(), directed=graph.is_directed()).graph
    numbers = {name: str(i) for i, name in enumerate(graph, start=1)}
    assert read.edges == nx.relabel_nodes(graph, numbers).edges


@st.composite
def damaged_files(draw):
    text = draw(st.sampled_from([*SAMPLES.values(), ",a,b\na,0,1\nb,1,0", "a -> b, b-c\n"]))
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 9)) :]


@settings(max_examples=500)
@given(
    st.binary() | st.text('ab01 \t\n,;-><"#[]()|.') | damaged_files(),
    st.sampled_from([None, "matrix", "edges"]),
)
def test_anything_gives_a_reading_or_a_message(data, layout):
    with suppress(InputError):
        graph = understand(data, layout=layout).graph
        assert 0 < len(graph) <= MAX_NODES
        assert all(isinstance(name, str) and name.strip() for name in graph)
