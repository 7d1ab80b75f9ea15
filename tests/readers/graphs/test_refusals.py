import pytest

from gatviz.readers.graphs import MAX_BYTES, read_graph, understand
from gatviz.scene.model import InputError


def many(pattern, count=151):
    return "".join(pattern.format(i) for i in range(count))


BANNER = "%%MatrixMarket matrix coordinate pattern general\n"
CASES = [
    (b"", "empty"),
    ("# only this", "only comments"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    (b"PK\x03\x04\x14\0", "workbook"),
    ("It was the best of times.\nIt was the worst of times.", "Line 1"),
    ("Dear Bob, thank you for the note.", "prose"),
    ("import os\nimport sys", "program"),
    ("x = 1\ny = 2", "“1” is no neighbour"),
    ("<html><body/></html>", "not GraphML"),
    ('{"name": "app"}', "no graph"),
    ("height,mass\n1.8,70\n1.6,55\n1.7,60", "column names"),
    ("name,age,city\nAl,30,Rome\nBo,40,Oslo", "two of the columns"),
    ("a b\nb c d\nc a", "Line 2"),
    ("a,b\nb c\nc,a", "Line 2"),
    ("a, b -> c, d", "Line 1"),
    ("a -> b\nb ->", "Line 2"),
    ("Source,Target\na,b,c", "Line 2 has 3 cells"),
    ('a,b\n"b,c', "quotation marks"),
    ("0 1 0 0\n1 0 1 0\n0 1 0 1", "square matrix"),
    ("x,2,0,0\n2,0,1,0\n0,1,0,3\n0,0,3,0", "Line 1"),
    ("Target,Type,Weight\na,Directed,1", "two of the columns"),
    ("From,To\n1,2\nTotal,1", "Line 3 .* footer"),
    ("a b, b c", "“a b” looks like"),
    ("a" + "\u0301\u0323" * 1000, "accents"),
    (",a,b,c\na,0,1,0\nb,1,0,?\nc,0,1,0", "Line 3: the matrix entry"),
    ("[[0, 1], [1, 0", "cut off"),
    ("graph [ node [ id 1 ]", "cut off"),
    ("digraph { a -> b", "cut off"),
    ("<graphml><graph><node id='a'/>", "cut off"),
    ('{"nodes": [', "cut off"),
    ('{"nodes": ["a"], "links": [["a", "b"]]}', "not among the nodes"),
    ("*Vertices 2\n*Edges\n1 3", "Line 3"),
    (b"a b\n" * (MAX_BYTES // 4 + 1), "5 MB"),
    ("é" * (MAX_BYTES // 2 + 1), "5 MB"),
    (many("hub n{}\n"), "150"),
    (("0 " * 151 + "\n") * 151, "150"),
    (f"graph [ {many('node [ id {} ] ')} ]", "more than 150 nodes"),
    (f"graph {{ {many('n{}; ')} }}", "150"),
    ("<gexf><graph>" + many("<node id='{}'/>"), "150"),
    ("*Vertices 1000000000", "1,000,000,000 nodes"),
    (BANNER + "1000000000 1000000000 1\n1 2", "1,000,000,000 nodes"),
    (BANNER + "2 2 1000000000\n1 2", "1,000,000,000 entries"),
    ("[" * 100_000, "nested"),
    ('{"a":' * 100_000, "nested"),
    ("graph [ " + "a [ " * 100_000, "nested"),
    ("graph " + "{" * 100_000, "nested"),
    ("<graphml>" + "<a>" * 100_000, "nested"),
    ('<!DOCTYPE g [<!ENTITY a "aaaa">]><graphml>&a;</graphml>', "entities"),
]


@pytest.mark.parametrize(("data", "cause"), CASES, ids=[cause for _, cause in CASES])
def test_the_message_names_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        understand(data)


def test_the_largest_graph_is_read():
    assert len(understand(many("hub n{}\n", 149)).graph) == 150
    assert understand(("1 " * 150 + "\n") * 150).graph.number_of_edges() == 150 * 151 // 2


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="Cannot open"):
        read_graph(tmp_path / "absent")
