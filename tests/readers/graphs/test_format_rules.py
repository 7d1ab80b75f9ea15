"""What each format's specification says, beyond what its usual writers produce."""

import json

import pytest

from gatviz.readers.graphs import understand
from gatviz.scene.examples import open_example
from gatviz.scene.file import parse_scene, write_scene
from gatviz.scene.model import InputError, Scene
from tests.readers.graphs.helpers import sketch


def graphml(keys="", edge="", more="", default="undirected"):
    return f"""<graphml>{keys}<graph edgedefault="{default}"><node id="a"/><node id="b"/>{more}
    <edge source="a" target="b" {edge}/></graph></graphml>"""


def zero_weight(domain):
    return f'<key id="w" for="{domain}" attr.name="weight"><default>0</default></key>'


def market(kind, *lines):
    return "\n".join([f"%%MatrixMarket matrix {kind}", *lines])


NESTED = """<node id="g"><graph edgedefault="directed"><node id="c"/><node id="d"/>
<edge source="c" target="d"/></graph></node>"""
TWO_NODES = "node [ id 1 ] node [ id 2 ]"

READ = [
    ('{"nodes": [{"id": 1, "label": " a "}], "links": []}', "a |"),
    (graphml(zero_weight("node")), "a b | a-b"),
    (graphml(zero_weight("graph")), "a b | a-b"),
    (graphml(zero_weight("edge")), "a b |"),
    (graphml(edge='directed="1"'), "a b | a>b"),
    (graphml(edge='directed="0"', default="directed"), "a b | a-b"),
    (graphml(more=NESTED), "a b g c d | a>b b>a c>d"),
    (graphml(more='<data key="k"><x:node xmlns:x="x" id="z"/></data>'), "a b | a-b"),
    ("digraph { A -> B [weight=0]; B -> C }", "A B C | A>B B>C"),
    (r'graph "say \"{\" \\" { A -- B }', "A B | A-B"),
    ("digraph -1.5 { A -> B }", "A B | A>B"),
    ("graph { edge [weight=0] A -- B }", "A B | A-B"),
    ("digraph { subgraph s { A } subgraph s { B } C -> subgraph s { } }", "A B C | C>A C>B"),
    ("digraph { subgraph s { A B } C -> subgraph s }", "A B C | C>A C>B"),
    ("digraph { { edge [dir=back] a -> b } c -> d }", "a b c d | b>a c>d"),
    (
        'digraph { "a" + "b" -> -1.5, "node" [dir=both] }',
        "ab -1.5 node | -1.5>ab ab>-1.5 ab>node node>ab",
    ),
    ('graph { a [label="R&amp;D"]; b [label=<<b>x</b>>]; a--b:p:ne }', "R&D b | R&D-b"),
    (f'graph [ directed "0" {TWO_NODES} edge [ source 1 target 2 ] ]', "1 2 | 1-2"),
    (f"graph [ edge [ source 1 target 2 ] directed 1 {TWO_NODES} ]", "1 2 | 1>2"),
    ('graph [ node [ label "&#321;&oacute;d" ] node [ id 2 label 1.50 ] ]', "Łód 1.50 |"),
    (
        "*Vertices 3\n*Matrix :1 x\n0 1 0\n1 0 0\n0 0 0\n*Matrix :2 y\n0 0 0\n0 0 1\n0 0 0",
        "1 2 3 | 1>2 2>1 2>3",
    ),
    ("*Vertices 3 1\n*Matrix\n1 1", "1 2 3 | 1-2 1-3"),
    ("*Vertices 2\n1 a box\n2 b ic Red\n*Edges\n1 2 c Blue", "a b | a-b"),
    (market("coordinate complex general", "2 2 1", "1 2 0 3"), "1 2 | 1>2"),
    (market("array real skew-symmetric", "3 3", "1", "0", "2"), "1 2 3 | 1-2 2-3"),
    (market("array real symmetric", "2 2", "1", "5", "0"), "1 2 | 1-1 1-2"),
    ('{"links": [{"source": "a", "target": "b", "directed": true}]}', "a b | a>b"),
    ('{"nodes": ["a\\ud83d\\ude00"], "links": []}', "a😀 |"),
]
REFUSED = [
    ('{"nodes": ["a\\u0000"], "links": []}', "control code"),
    pytest.param(("a" + "\u0301\u0323" * 99) * 100, "accents", id="accents"),
    (graphml(more='<node id="a"/>'), "Two nodes are called “a”"),
    (graphml(more='<node id="c"><locator href="c.xml"/></node>'), "other files"),
    ('<!DOCTYPE g [<!ATTLIST node x CDATA "1">]><graphml/>', "attribute lists"),
    ("digraph {\n x-1 -> y }", "Line 2.*“-1"),
    ("digraph { node -> y }", "keyword"),
    ("digraph { a -> ; b }", "“;” where a name belongs"),
    ("digraph { a [bold] }", "no value"),
    ("graph { a } graph { b }", "one graph at a time"),
    ("graph [ node [ id 1 ] ] graph [ node [ id 2 ] ]", "several graphs"),
    (f"graph [ {TWO_NODES} edge [ source 1 target 3 ] ]", "“3”, not among the nodes"),
    ("graph [ node [ id 1 label New York ] ]", "“york”"),
    ("*Vertices 1\n1 New York", "Line 2.*quotation marks"),
    ("*Vertices 1\n*Partition p\n*Vertices 1\n1\n*Network b\n*Vertices 2", "several networks"),
    (market("coordinate pattern general", "2 2 1", "1 2 0"), "“1 2 0”"),
    (market("coordinate real general", "2 2 1", "0 1 1"), "“0”, not among the nodes"),
    ('{"links": [["a", "b"]], "edges": [["b", "c"]]}', "both"),
    ('{"nodes": ["a\\ud83d"], "links": []}', r"“a\\ud83d” has half an emoji"),
    ('{"nodes": [{"id": 1, "label": "\\ude00"}], "links": []}', "half an emoji"),
    ('{"nodes": ["a"], "links": [["a", "\\ud83d"]]}', r"“\\ud83d”, not among"),
]


@pytest.mark.parametrize(("text", "expected"), READ)
def test_read(text, expected):
    assert sketch(text) == expected


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        understand(text)


@pytest.mark.parametrize(
    ("name", "declared", "saved"),
    [
        ("Łódź", "ISO-8859-2", "ISO-8859-2"),
        ("Łódź", "ISO-8859-2", "utf-8"),  # pasted
        ("Łódź", "UTF-16", "utf-16"),
        ("東京", "Shift_JIS", "Shift_JIS"),
    ],
)
def test_the_encoding_that_xml_declares(name, declared, saved):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + graphml(more=f'<node id="{name}"/>')
    assert sketch(text.encode(saved)) == f"a b {name} | a-b"


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (graphml(zero_weight("edge")), ["1 edge of weight 0"]),
        ("*Vertices 2\n*Arcs\n1 2 0\n1 2 3", []),
        (market("coordinate real general", "2 2 2", "1 2 0", "2 1 0"), ["2 edges of weight 0"]),
        (market("array real general", "1 1", "0"), []),
        ("*Vertices 1\n*Vector v\n*Vertices 1\n0.5", ["the data after the network"]),
    ],
)
def test_what_is_left_out_is_listed(text, left_out):
    assert understand(text).left_out == left_out


@pytest.mark.parametrize("field", ['"name": "0"', '"example": "', '"controls": {'])
def test_half_an_emoji_in_a_scene_gets_a_message_that_can_be_sent(field):
    text = write_scene(open_example(Scene(), "tokens"))
    broken = {'"name': '"name": "a\\ud83d"', '"exam': field + "\\ud83d"}
    text = text.replace(field, broken.get(field[:5], field + '"\\ud83d": 1'))
    assert "\\ud83d" in json.dumps(json.loads(text))
    with pytest.raises(InputError) as refusal:
        parse_scene(text.encode())
    assert b"unicode" in str(refusal.value).encode()


@pytest.mark.parametrize(
    ("start", "piece"),
    [
        ("digraph {", "a->b;"),
        ("graph [", "a 1 "),
        ("<graphml>", "<a/>"),
        ('{"links": [', "[],"),
        ("*Vertices 2\n*Arcs\n", "1 2\n"),
    ],
)
def test_too_many_words_are_refused(start, piece):
    with pytest.raises(InputError, match="words and signs"):
        understand(start + piece * 300_000)


def test_a_large_file_changes_nothing_in_the_process(monkeypatch):
    monkeypatch.delattr("sys.setswitchinterval")
    monkeypatch.delattr("csv.field_size_limit")
    assert sketch("a,b\n" * 20_000) == sketch("graph {" + "a--b;" * 20_000 + "}") == "a b | a-b"
