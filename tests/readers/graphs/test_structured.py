from concurrent.futures import ThreadPoolExecutor

import pytest

from gatviz.readers.graphs import understand
from tests.readers.graphs.helpers import sketch

GML = """Creator "me [2006]"
graph [ directed 1
  node [ id 1 label "a" graphics [ x 1 y 2 ] ] node [ id 2 label "b" ] node [ id 3 label "z" ]
  node [ id 4 label "c" graphics [ x 3 y 4 ] ]
  edge [ source 1 target 2 ] edge [ source 1 target 2 ] edge [ source 2 target 4 value 3 ]
  edge [ source 1 target 3 weight 0 ] ]"""
GRAPHML = """<graphml><key id="x" attr.name="x"/><key id="y" attr.name="y"/>
<key id="w" attr.name="weight"/><graph edgedefault="directed">
<node id="a"><data key="x">1</data><data key="y">2</data></node><node id="b"/><node id="z"/>
<node id="c"><data key="x">3</data><data key="y">4</data></node>
<edge source="a" target="b"/><edge source="b" target="c"/>
<edge source="a" target="z"><data key="w">0</data></edge></graph></graphml>"""
GEXF = """<gexf xmlns="http://gexf.net/1.3" xmlns:viz="http://gexf.net/1.3/viz">
<graph defaultedgetype="directed"><nodes>
<node id="0" label="a"><viz:position x="1" y="2"/></node><node id="1" label="b"/>
<node id="2" label="z"/><node id="3" label="c"><viz:position x="3" y="4"/></node></nodes><edges>
<edge source="0" target="1"/><edge source="1" target="3"/><edge source="0" target="2" weight="0"/>
</edges></graph></gexf>"""
PAJEK = '*Vertices 4\n1 "a" 1 -2\n2 b\n3 z\n4 c 3 -4\n*ARCS\n1 2\n1 3 0\n*Arcslist\n2 4'
DOT = """/* by me */ strict DiGraph "g" { size="6,6"; node [shape=box]
  a [pos="1,2!"]; a:n -> {"b"} [color=red]; z  // no edge
  subgraph s { n3 [label="c", pos="3,4"] n3 -> b [dir=back] } }"""
D3 = """{"directed": true, "nodes": [{"name": "a", "x": 1, "y": -2}, {"name": "b"}, {"name": "z"},
{"name": "c", "x": 3, "y": -4}], "links": [{"source": 0, "target": 1}, {"source": 1, "target": 3},
{"source": 0, "target": 2, "value": 0}]}"""
SAMPLES = {"GML": GML, "GraphML": GRAPHML, "GEXF": GEXF, "Pajek": PAJEK, "DOT": DOT, "JSON": D3}


@pytest.mark.parametrize("name", SAMPLES)
def test_names_positions_lone_nodes_and_direction_are_kept(name):
    text = "\n" + SAMPLES[name].replace("\n", "\r\n")
    reading = understand(text)
    assert sketch(text) == "a b z c | a>b b>c"
    assert dict(reading.graph.nodes(data="pos")) == {"a": (1, 2), "b": None, "z": None, "c": (3, 4)}
    assert name in reading.summary
    assert reading.layout is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("graph [ node [ id 1 ] node [ id 2 ] edge [ source 2 target 1 ] ]", "1 2 | 1-2"),
        ('graph [ node [ id 1 label "a" ] node [ id 2 label "a" ] ]', "1 2 |"),
        ("*Vertices 3\n*Arcs\n1 2\n*Edges\n2 3", "1 2 3 | 1>2 2>3 3>2"),
        ("*Vertices 2\n*Matrix\n0 0.5\n0 0", "1 2 | 1>2"),
        ('graph { "5 e" -- nodes -- "\\"x" }', '5 e nodes "x | "x-nodes 5 e-nodes'),
        ("%MatrixMarket matrix coordinate pattern symmetric\n% hi\n3 3 1\n2 1", "1 2 3 | 1-2"),
        ("%%MatrixMarket matrix array real general\n2 2\n0\n0\n0,5\n0", "1 2 | 1>2"),
        ('{"nodes": [{"id": 1}, {"id": 0}], "edges": [{"source": 1, "target": 1}]}', "1 0 | 1-1"),
        ('{"nodes": ["a", "b"], "links": [{"source": 0.0, "target": "1"}]}', "a b | a-b"),
        ('[{"from": "a", "to": "b"}]', "a b | a-b"),
    ],
)
def test_dialects(text, expected):
    assert sketch(text) == expected


def test_visitors_read_at_the_same_time():
    texts = [f"digraph {{ {'a -> b; ' * 300} b -> n{i} }}" for i in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sketch, texts)) == [f"a b n{i} | a>b b>n{i}" for i in range(8)]
