import pytest

from gatviz.readers.graphs import read_graph, understand
from tests.readers.graphs.helpers import sketch

PATH = "a b c | a-b b-c"
ARROWS = "a b c | a>b b>c"


@pytest.mark.parametrize(
    "text",
    [
        "a b\nb c",
        "  a   b\r\n\r\nb\tc  \r\nb a",
        "\ufeffa,b\nb,c\n,\n",
        "a; b\nb; c",
        "a b;\nb c;",
        ",a,b\n,b,c",
        "% sym unweighted\na\tb\nb\ta\nb\tc # the last",
        "# not directed\na b 2.5E+03\nb c 0,5",
        "a b 0,5\nb c 1,5",
        "a b {}\nb c {'weight': 2, 'kind': 'x'}",
        "My small graph\n\na b\nb c",
        "Who knows whom here\na,b\nb,c",
        'Source,Target,Type,Id\n"a","b","Undirected","0"\n"b","c","Undirected","1"',
        "Friends;;\n\nWEIGHT;TARGET;SOURCE\n1,5;b;a\n;c;b\n0;c;a",
        ",from,to\n0,a,b\n1,b,c",
        "| Source | Target |\n|---|---|\n| a | b |\n| b | c |",
        "a-b\nb-c",
        "a-b, b-c",
        "a-b b-c",
        "a - b - c",
        "Edges:\na -- b: 2\nb–c 3\na-c 0",
        "[('a', 'b'), ('b', 'c')]",
        "(a, b), (b, c)",
        "```\na b\nb c\n```",
        ",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0",
        "Friends\n\tc\tb\ta\na\t\t1\t\nb\t1\t\t1\nc\t\t1\t",
        ",A,B,C\na,0,1,0\nb,1,0,1\nc,0,1,0",
        "  a b c\na 0 1 0\nb 1 0 1\nc 0 1 0",
        "a 0 1 0\nb 1 0 1\nc 0 1 0",
    ],
)
def test_ways_to_write_a_path(text):
    assert sketch(text) == PATH


@pytest.mark.parametrize(
    "text",
    [
        "# Directed graph: worm.txt\n# FromNodeId ToNodeId\na b\nb c",
        "% asym\na b\nb c",
        "A directed graph of three\na,b\nb,c",
        "source,target,type\na,b,Directed\nb,c,DIRECTED",
        "a -> b\nb->c",
        "a → b → c",
        "a -> b; c <- b",
        "x,a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0",
    ],
)
def test_a_stated_direction_is_kept(text):
    assert sketch(text) == ARROWS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a b\nz", "a b z | a-b"),
        ("Source,Target\na,b\nz,", "a b z | a-b"),
        ("a -> b\nb - c", "a b c | a>b b>c c>b"),
        ("Room 1 -> Room 2", "Room 1 Room 2 | Room 1>Room 2"),
        ("Jo-Ann Al\nAl Li-Na", "Jo-Ann Al Li-Na | Al-Jo-Ann Al-Li-Na"),
        (",1,2\n1,0,1\n2,0,0", "1 2 | 1>2"),
        ("#ai,#ml\n#ml,#ai", "#ai #ml | #ai-#ml"),
        ('"a\nbc",e\u0301\né,c', "a bc é c | a bc-é c-é"),
        ("[0 1; 1 0]", "0 1 | 0-1"),
        ("- 1 0\n1 - 1\n0 1 -", "0 1 2 | 0-1 1-2"),
    ],
)
def test_lone_nodes_hyphens_and_numbers(text, expected):
    assert sketch(text) == expected


@pytest.mark.parametrize("join", [" ", ",", "\t", ";", " -> "])
@pytest.mark.parametrize(
    "name", ["<b>x</b>", "$a_1$", "=1+1", "50%", "NA", "007", "it's", 'x"y', "😀", "Zoë"]
)
def test_names_stay_as_they_are(name, join):
    assert list(understand(f"{name}{join}b\nb{join}{name}\n".encode()).graph) == [name, "b"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_that_spreadsheets_save(encoding, tmp_path):
    path = tmp_path / "wrong.gml"
    path.write_text("Zoë,José\n", encoding=encoding)
    assert list(read_graph(path).edges) == [("Zoë", "José")]


def test_layouts_that_give_one_graph_are_no_question():
    assert understand("0 1\n1 0").layout == "matrix"
    assert understand("1 2\n2 3\n3 4").layout == "edges"


def test_switches():
    assert sketch("a b\nb c", directed=True) == ARROWS
    assert sketch("a -> b -> c", directed=False) == PATH
    assert sketch("a -> b -> c", flip=True) == "a b c | b>a c>b"


def test_summary():
    assert understand("0 2\n0 0", layout="matrix").summary == (
        "2 nodes, 1 directed edge, read as an adjacency matrix; "
        "arrows from row to column; weights ignored"
    )
