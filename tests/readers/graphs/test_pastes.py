"""What is pasted from notebooks, textbooks and chat: read whole, asked about, or refused."""

import json
import pprint

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import torch

from gatviz import cli
from gatviz.readers.graphs import read_graph, understand
from gatviz.readers.graphs.plain_text import Ambiguous
from gatviz.scene.model import InputError
from tests.readers.graphs.helpers import sketch

ELEMENTS = json.dumps(
    [{"data": {"id": "e", "source": "x", "target": "y"}}, *({"data": {"id": n}} for n in "xyz")]
)
PRINTS = {
    "adjlist": lambda g: "\n".join(nx.generate_adjlist(g)),
    "edges": lambda g: f"Out[3]: {g.edges!r}",
    "edges with data": lambda g: repr(g.edges(data=True)),
    "edges with keys": lambda g: repr(nx.MultiGraph(g).edges),
    "a pair on each line": lambda g: "\n".join(str(list(edge)) for edge in g.edges),
    "array of pairs": lambda g: str(np.array(g.edges)),
    "dict of lists": lambda g: f"graph = {pprint.pformat(nx.to_dict_of_lists(g), width=30)}",
    "dict as JSON": lambda g: json.dumps(nx.to_dict_of_lists(g), indent=1),
    "dict of dicts": lambda g: repr(g.adj),
    "colons": lambda g: "\n".join(f"{n}: {', '.join(map(str, g[n]))}" for n in g),
    "a list after each node": lambda g: "\n".join(f"{n} {list(g[n])}" for n in g),
    "arrows to lists": lambda g: "\n".join(f"{n} -> {list(g[n])}" for n in g),
    "the word node": lambda g: "\n".join(f"Node {n}: {list(g[n])}" for n in g),
    "subscripts": lambda g: "\n".join(f"adj[{n}] = {list(g[n])}" for n in g),
    "adjacency": lambda g: f"[7]: {list(g.adjacency())}",
    "bullets": lambda g: "\n".join(f"- **{n}**: {', '.join(map(str, g[n]))}" for n in g),
    "numbered edges": lambda g: "\n".join(f"Edge {i}: {a}-{b}" for i, (a, b) in enumerate(g.edges)),
    "Markdown": lambda g: (
        "| Node | Neighbors |\n|---|---|\n"
        + "\n".join(f"| {n} | {', '.join(map(str, g[n]))} |" for n in g)
    ),
    "frame": lambda g: f"Out[1]:\n{nx.to_pandas_edgelist(g)}",
    "frame of adjacency": lambda g: nx.to_pandas_adjacency(g).to_string(),
}


@pytest.mark.parametrize("graph", [nx.petersen_graph(), nx.florentine_families_graph()])
@pytest.mark.parametrize("name", PRINTS)
def test_what_python_prints_is_the_same_graph(name, graph):
    read = understand(PRINTS[name](graph)).graph
    assert not read.is_directed()
    assert read.edges == nx.relabel_nodes(graph, str).edges


@pytest.mark.parametrize("between", [" ", ",", ", "])
@pytest.mark.parametrize("seed", range(20))
def test_an_arrow_keeps_every_numbered_neighbour_or_asks(seed, between):
    graph = nx.gnp_random_graph(6, 0.5, seed, directed=True)
    text = "\n".join(f"{n} -> {between.join(map(str, graph[n]))}" for n in graph if graph[n])
    try:
        read = understand(text).graph
    except Ambiguous:
        read = understand(text, layout="neighbours").graph
    assert read.edges == nx.relabel_nodes(graph, str).edges


@pytest.mark.parametrize("count", [1, 3, 4, 60])
def test_an_edge_index_of_any_length(count):
    index = torch.stack([torch.arange(count), torch.arange(count) + 1])
    assert list(understand(repr(index)).graph.edges) == [(f"{i}", f"{i + 1}") for i in range(count)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("edge_index = torch.tensor([[0, 1], [2, 0]], dtype=torch.long)", "0 1 2 | 0>2 1>0"),
        ("tensor([[0, 2, 2, 1], [2, 0, 1, 2]])", "0 1 2 | 0-2 1-2"),
        ("tensor([[[0., 1.],\n [1., 0.]]])", "0 1 | 0-1"),
        ("(tensor([4, 4, 5]), tensor([5, 6, 7]))", "4 5 6 7 | 4>5 4>6 5>7"),
        ("batch['a'].edge_index = tensor([[0, 1], [1, 2]])", "0 1 2 | 0>1 1>2"),
        ('{"num_nodes": 4, "edge_index": [[0, 1], [1, 2]]}', "0 1 2 3 | 0>1 1>2"),
        ("MultiEdgeView([('x', 'y', 0), ('x', 'y', 1), ('y', 'z', 0)])", "x y z | x-y y-z"),
        ("x -> y -> z -> NULL\ny -> NULL", "x y z | x>y x>z"),
        ("start end\nend stop", "start end stop | end-start end-stop"),
        ("5 6\n6 7\ntop 5", "5 6 7 top | 5-6 5-top 6-7"),
        ("Source,Target,Art\nx,y,Directed", "x y | x>y"),
        ("OutEdgeView([(0, 1), (1, 2)])", "0 1 2 | 0>1 1>2"),
        ("defaultdict(<class 'list'>, {0: [1], 1: [0]})", "0 1 | 0-1"),
        ("Adjacency list:\nx: y z\ny:\nz: x", "x y z | x>y x>z z>x"),
        ("{'x': ['y'], 'y': []}", "x y | x>y"),
        ('# mine\n{"x": ["y"], "y": ["x"]}', "x y | x-y"),
        (f'{{"elements": {ELEMENTS}}}', "x y z | x-y"),
        (ELEMENTS, "x y z | x-y"),
        ("0 1\n1 2\n2 x", "0 1 2 x | 0-1 1-2 2-x"),
        ("[[1], [0, 2], [1]]", "0 1 2 | 0-1 1-2"),
        ("[[1], [2], [0, 3], []]", "0 1 2 3 | 0>1 1>2 2>0 2>3"),
        ("0: [0, 1, 0]\n1: [1, 0, 1]\n2: [0, 1, 0]", "0 1 2 | 0-1 1-2"),
        ("EdgeDataView([(0, 1, 2), (1, 2, 3), (2, 3, 1)])", "0 1 2 3 | 0-1 1-2 2-3"),
        ("defaultdict(set, {0: {1}, 1: set()})", "0 1 | 0>1"),
        ("torch.Size([2, 3])\ntensor([[0, 1, 2],\n [1, 2, 0]])", "0 1 2 | 0>1 1>2 2>0"),
        ("x: and\nand: y\ny:", "x and y | and>y x>and"),
        ("* `x` → **y**\n* **y** → z // last", "x y z | x>y y>z"),
        ("Acme Inc.,x\nx,y", "Acme Inc. x y | Acme Inc.-x x-y"),
        ("source,target\n0,1.0\n1,2.0\n3,NaN", "0 1 2 3 | 0-1 1-2"),
        ("[[0. 1. 0.5]\n [1. 2. 2.]\n [2. 0. 1.]\n [2. 3. 1.]]", "0 1 2 3 | 0-1 0-2 1-2 2-3"),
        ("{'x': ['y'], 'y': None}", "x y | x>y"),
        ("x -> y\ny -> (none)", "x y | x>y"),
        ("x: y\ny: no neighbours", "x y | x>y"),
        ("x: y, z", "x y z | x>y x>z"),
        (
            "San Remo: La Spezia\nPisa: San Remo",
            "San Remo Pisa La Spezia | Pisa>San Remo San Remo>La Spezia",
        ),
        ("1 -> 2, 5\n1 -> 3, 5", "1 2 3 | 1>2 1>3"),
        ("mat -> .", "mat . | mat>."),
        ("[(3, 2), (0, 1), (1, 2)]", "3 2 0 1 | 0-1 1-2 2-3"),
        ("* x -> y\n2. y ==> z", "x y z | x>y y>z"),
        ("Edges: x->y, y->z", "x y z | x>y y>z"),
        ("flowchart TD\n  x --- y\n  y --- z", "x y z | x-y y-z"),
        ("E = {{x, y}, {y, 007}}", "x y 007 | 007-y x-y"),
        ("GO:1 x\nGO:2 x", "GO:1 x GO:2 | GO:1-x GO:2-x"),
        (r"$\begin{pmatrix} 0 & 1 \\ 0 & 0 \end{pmatrix}$", "0 1 | 0>1"),
    ],
)
def test_read_whole(text, expected):
    assert sketch(text) == expected


@pytest.mark.parametrize(
    ("text", "layout", "expected", "as_edges"),
    [
        ("3 2\n0 1\n1 2", "header", "0 1 2 | 0-1 1-2", 3),
        ("3\n0 1\n1 2", "header", "0 1 2 | 0-1 1-2", 2),
        ("teacher,pupil\nAl,Bo\nBo,Cy", "header", "Al Bo Cy | Al-Bo Bo-Cy", 3),
        ("0,1\nx,y\ny,z", "header", "x y z | x-y y-z", 3),
        ("[[1, 3], [0, 2], [1, 3], [0, 2]]", "neighbours", "0 1 2 3 | 0-1 0-3 1-2 2-3", 2),
        (
            "[[1, 2], [0, 2, 3], [0, 3], [1, 2]]",
            "neighbours",
            "0 1 2 3 | 0>1 0>2 1>0 1>2 1>3 2>0 2>3 3>1 3>2",
            3,
        ),
        ("1 2 4\n2 3 5\n3 1 6", "neighbours", "1 2 3 4 5 6 | 1-2 1-3 1-4 2-3 2-5 3-6", 3),
        ("0 3\n0 0", "matrix", "0 1 | 0>1", 2),
        ("(tensor([4, 5]), tensor([6, 4]))", "edge_index", "4 5 6 | 4>6 5>4", 2),
        ("x -> y -> z\ny -> x", "neighbours", "x y z | x>y x>z y>x", 3),
        ("x y 1\ny z 0", "unweighted", "x y z | x-y y-z", 1),
        ("n-1,n-2\nn-2,n-3", "hyphenated", "n-1 n-2 n-3 | n-1-n-2 n-2-n-3", 3),
        ("0,1\n7,8\n8,9", "header", "7 8 9 | 7-8 8-9", 3),
        ("source target\ntarget sink", "header", "target sink | sink-target", 2),
        ("Friends\nx y\ny z", "header", "x y z | x-y y-z", 2),
        ("0 1 2\n1 3", "neighbours", "0 1 2 3 | 0-1 0-2 1-3", 2),
        ("0 -> 1 2\n1 -> 2", "neighbours", "0 1 2 | 0>1 0>2 1>2", 2),
        ("10 -> 20, 30", "neighbours", "10 20 30 | 10>20 10>30", 1),
        ("[[0, 0, 1], [1, 2, 2]]", "edge_index", "0 1 2 | 0>1 0>2 1>2", 2),
        ("   0  1\n0  5  6\n1  6  0", "matrix", "0 1 | 0-0 0-1", 2),
    ],
)
def test_two_readings_are_a_question(text, layout, expected, as_edges):
    with pytest.raises(Ambiguous, match=f'layout="{layout}"'):
        understand(text)
    assert sketch(text, layout=layout) == expected
    assert len(understand(text, layout="edges").graph.edges) == as_edges


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("np.array([[0, 1], [0, 0]]).T", "“.T” after the list"),
        ("[(0, 1)] + [(1, 2)]", "after the list"),
        ("G.add_edge(1, 2)\nG.add_edge(2, 3)", "program"),
        ("c a path\np edge 3 2\ne 1 2\ne 2 3", "Line 1"),
        ("id;name\n1;Al\n2;Bo", "table of nodes"),
        ("La Spezia Pisa\nPisa Rome\nRome Bari", "Line 1"),
        ("graph TD\nx(Start) --> y(End)", "Mermaid"),
        ("x -> y [weight=2]", "plain name"),
        ("x -> y weight 2\ny -> z weight 3", "plain name"),
        ("x -5-> y\ny -2-> z", "plain name"),
        ("x --5-- y\ny --2-- z", "plain name"),
        ("⟨1,2⟩\n⟨2,3⟩", "Line 1"),
        (pd.DataFrame(np.eye(12)).to_string(line_width=40), "wrapped"),
        ("x: y 3\ny: z 2", "“3” is no neighbour"),
        (str(nx.adjacency_matrix(nx.path_graph(3))), "sparse"),
        ("\n".join(nx.generate_multiline_adjlist(nx.path_graph(3))), "multiline"),
        ("\n".join(nx.generate_network_text(nx.path_graph(3))), "drawing"),
        ("0 -- 1\n|    |\n3 -- 2", "drawing"),
        ("[[0, -1e9, -1e9], [0, 0, -1e9], [0, 0, 0]]", "mask"),
        (str(nx.laplacian_matrix(nx.path_graph(3)).toarray()), "Laplacian"),
        ("x -> y, weight=2\ny -> z, weight=3", "Line 1"),
        ("| Edge | Weight |\n|-|-|\n| x-y | 1 |\n| y-z | 2 |", "Edge Weight"),
        ("x: y and z\ny: z", "“y and z” looks like"),
        ("x -> y\ny -> x.", "“x.” looks like"),
        ("Al Bo\nBo -> Cy", "Line 1"),
        (str(nx.to_pandas_edgelist(nx.path_graph(["La Paz", "Rome", "San Jose"]))), "Line 2"),
        ("\n".join(nx.generate_adjlist(nx.grid_2d_graph(2, 3))), "an edge or a node"),
        ("# grid\n[0, 0],[0, 1]\n[0, 1],[1, 1]", "an edge or a node"),
        ("{'u': 'vw', 'v': 'u'}", "“vw” could be one neighbour or several"),
        ("u: vw\nv: u\nw: u", "“vw” could be one neighbour or several"),
        ("{'Al': ['Bo, Cy'], 'Bo': [], 'Cy': []}", "one neighbour or several"),
        ("batch;from;to\n0;0;1\n1;0;2", "Line 3 starts a second graph"),
        ("www.example.com/graph-theory", "web address"),
        ("notes/week-3.txt", "no edges"),
        ("{0: [1], 0: [2]}", "twice"),
        (pd.DataFrame(nx.cycle_graph(5).edges).to_csv(header=False), "data frame's index"),
        (str(pd.DataFrame(nx.path_graph(5).edges).to_records().tolist()), "data frame's index"),
        ("[('a\\ud83d', 'b')]", "not one whole list"),
        (",x,y,z\nx,NA,1,0\ny,1,NA,1\nz,0,1,NA", "“NA” is not a number"),
        (str(np.eye(40)), "cut short"),
        ("[" + "(0, 1), " * 50_000 + "]", "over 160,000"),
        ("".join(f"a b {i}\n" for i in range(80_001)), "80,000 lines"),
    ],
    ids=lambda value: value[:20],
)
def test_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        understand(text)


@pytest.mark.parametrize(
    "text",
    [
        "index source target\n0 0 1\n1 1 2\n2 2 1",
        "0 | 1\n1 | 0 2\n2 | 1",
    ],
)
def test_an_index_is_no_node_and_blanks_may_separate_neighbours(text):
    assert list(understand(text).graph.edges) == [("0", "1"), ("1", "2")]


def test_what_is_left_out_is_reported(tmp_path):
    (path := tmp_path / "edges.txt").write_text("Some friends\nfrom to weight\na b 2\nb c 0\nc d 0")
    assert understand(path.read_text()).left_out == [
        "the heading “Some friends”",
        "2 edges of weight 0",
    ]
    with pytest.warns(UserWarning, match="2 edges of weight 0"):
        assert list(read_graph(path).edges) == [("a", "b")]


@pytest.mark.parametrize(
    ("text", "doubt", "layout", "expected"),
    [
        ("5 6\n6 7\nTotal 2", "Line 3.*footer", "edges", "5 6 7 Total 2 | 2-Total 5-6 6-7"),
        ("From,To,Type\nx,y,Gerichtet", "“Gerichtet” does not say", "edges", "x y | x-y"),
        ("| Who | Knows |\n|-|-|\n| x | y |", "“Who Knows”", "header", "x y | x-y"),
        (",u,v\n0,x,y\n1,y,z", "“u v”", "header", "x y z | x-y y-z"),
        ("w x y z\nx y", "Line 1", "neighbours", "w x y z | w-x w-y w-z x-y"),
    ],
)
def test_one_reading_that_the_text_cannot_vouch_for_is_a_question(text, doubt, layout, expected):
    with pytest.raises(Ambiguous, match=f'{doubt}.*layout="{layout}"'):
        understand(text)
    assert sketch(text, layout=layout) == expected


@pytest.mark.parametrize("separator", ",;\t ")
def test_an_unknown_header_is_asked_for_its_ends(separator, tmp_path):
    text = "bond,a1,a2,order\n1,5,6,0\n2,6,7,1\n3,7,5,0".replace(",", separator)
    (path := tmp_path / "bonds.csv").write_text(text)
    with pytest.raises(Ambiguous, match="ends=") as question:
        read_graph(path)
    assert question.value.columns == ["bond", "a1", "a2", "order"]
    assert sketch(text, ends=("a2", "a1"), directed=True) == "6 5 7 | 5>7 6>5 7>6"
    with pytest.raises(InputError, match="two of the columns “bond, a1, a2, order”"):
        read_graph(path, ends=("a1", "a3"))


def test_a_column_of_edge_ids_is_not_held_to_the_limit_on_nodes():
    text = "edge,u,v\n" + "".join(f"{i},{i % 9},{i % 7}\n" for i in range(200))
    with pytest.raises(Ambiguous, match="ends="):
        understand(text)
    assert len(understand(text, ends=("u", "v")).graph) == 9


def test_the_command_says_how_to_choose_a_reading(tmp_path, monkeypatch, capsys):
    (path := tmp_path / "edges.txt").write_text("3 2\n0 1\n1 2")
    monkeypatch.setattr("sys.argv", ["gatviz", str(path)])
    with pytest.raises(SystemExit):
        cli.main()
    message = capsys.readouterr().err
    assert "line of counts" in message
    assert "Run gatviz without the file" in message
    assert "layout=" not in message


def test_two_named_lists_of_two_are_not_taken_for_a_matrix():
    text = "row = [0, 1]\ncol = [1, 2]"
    with pytest.raises(Ambiguous, match=r"matrix.*edge_index"):
        understand(text)
    assert sketch(text, layout="edge_index") == "0 1 2 | 0>1 1>2"


def test_a_batch_of_several_graphs_is_refused():
    text = '{"edge_index": [[0, 2], [1, 3]], "batch": [0, 0, 1, 1]}'
    with pytest.raises(InputError, match="several graphs"):
        understand(text)
    assert sketch(text.replace("1, 1]", "0, 0]")) == "0 1 2 3 | 0>1 2>3"
