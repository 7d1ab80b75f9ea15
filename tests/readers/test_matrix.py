import contextlib

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from gatviz.readers.matrix import read_matrix, with_pasted, write_matrix
from gatviz.scene.model import InputError
from gatviz.scene.vectors import with_vectors
from tests.scenes import TOKENS


@pytest.mark.parametrize(
    "text",
    [
        "1.5 -2\n0 30",
        "1.5,-2\r\n\r\n0,30,\r\n,,\r\n",
        "1.5, −2\n0, 3e1",
        "1,5;-2\n0;30",
        "1,5\t-2\n0\t30\n",
        "1,5 -2\n0 30",
        '"1,5","-2"\n"0","30"',
        "[[1.5, -2], [0, 30]]",
        "tensor([[ 1.5000, -2.0000],\n        [ 0.0000, 30.0000]])",
        "[[ 1.5 -2. ]\n [ 0.  30. ]]",
        "[1.5 -2; 0 30]",
        "Scores, week 3\n\n,a,b\na,1.5,-2\nb,0,30",
        "```\nnode,b,a\nb,30,0\na,-2,1.5\n```",
        "(1.5, –2)\n(0, 30)",
        "Out[2]:\narray([[ 1.5, -2. ],\n       [ 0. , 30. ]])",
        r"$$S = \begin{pmatrix} \frac{3}{2} & -2 \\ 0 & 30 \end{pmatrix}$$",
        "|   | **a** | **b** |\n|---|--:|--:|\n| a | 3/2 | -2 |\n| b | 0 | 30 |",
        "  B A\nB 30 0\nA -2 1.5",
        r"\frac{QK^\top}{\sqrt{d}} = \begin{bmatrix} \frac32 & -2 \\[2pt] 0 & 30 \end{bmatrix}",
        r"\mathbf{S} = \begin{bmatrix} 1.5 & -2 \\ 0 & 30 \end{bmatrix} \in \mathbb{R}^{2}",
        "s = torch.tensor(\n  [[1.5, -2], # a (x^1)\n   [0, 30]] # b\n)",
        "tensor([1.5, -2.])\ntensor([0., 30.])",
        "| | k_b | k_a |\n|-|-|-|\n| q_a | -2 | 1.5 |\n| q_b | 30 | 0 |",
        "k   b    a\nq\nb  30    0\na  -2  1.5",
        "   0   1\na  1.5  -2\nb  0  30",
        "- b: (0, 30)\n- a: (1.5, -2)",
        "b = 0, 30\na = 1.5, -2",
        "| | $k_b$ | $k_a$ |\n|-|-|-|\n| *b* | 30 | 0 |\n| *a* | -2 | 1.5 |",
        "# my scores\nx y\n1.5 -2\n0 30",
    ],
)
def test_one_matrix_as_people_write_it(text):
    assert read_matrix(text, "Scores", ["a", "b"]) == [[1.5, -2], [0, 30]]


@pytest.mark.parametrize("names", ["abc", "012"])
@pytest.mark.parametrize("width", [1, 2, 3, 4])
def test_what_python_prints_gains_and_loses_no_column(names, width):
    values = np.array([[2, 0, 1, 0], [0, 2, 0, 2], [1, 1, 1, 1]])[:, :width]
    frame = pd.DataFrame(values)
    named = pd.DataFrame(values, list(names), list("wxyz")[:width])
    for text in (
        values,
        torch.nn.Parameter(torch.tensor(values * 1.0)),
        frame,
        frame.to_csv(),
        frame.to_csv(sep=" ", header=False, index=False),
        named.iloc[::-1],
        named.to_csv(index=False),
        named.iloc[::-1].rename_axis("word"),
        named.iloc[::-1].rename_axis("node_id").reset_index().to_csv(),
        dict(zip(names[::-1], values[::-1].tolist(), strict=True)),
        "\n".join(f"Node {name}: {row}" for name, row in zip(names, values, strict=True)),
        "\n".join(f"{i}. {str(row)[1:-1]}" for i, row in enumerate(values, start=1)),
    ):
        assert read_matrix(str(text), "Values", names) == values.tolist(), text


@pytest.mark.parametrize("names", [["Oslo", "Rome", "Lima"], ["[CLS]", "##ing", "."]])
def test_a_frame_of_scores_goes_by_its_labels(names):
    scores = pd.DataFrame([[1, -2, 3], [4, 5, -6], [7, 8, 9]], names, names)
    shuffled = scores.iloc[[2, 0, 1], [1, 2, 0]]
    for text in (str(shuffled), shuffled.to_csv()):
        assert read_matrix(text, "Scores", names) == scores.to_numpy().tolist()


def test_the_name_of_a_latex_tables_index_costs_no_column():
    text = r"\begin{tabular}{lrr} & x & y \\ node & & \\ 0 & 1 & 4 \\ 1 & 2 & 5 \end{tabular}"
    assert read_matrix(text, "Values", "01") == [[1, 4], [2, 5]]


def test_cells_follow_the_rule_for_a_typed_number():
    assert read_matrix("1e-3 1/4\n25% 0,5", "W") == [[0.001, 0.25], [0.25, 0.5]]


def test_a_title_is_no_header_over_an_index():
    assert read_matrix("My values\n1 2 3\n4 5 6", "Values", "ab") == [[1, 2, 3], [4, 5, 6]]


def test_a_flat_list_gives_each_node_one_value():
    assert read_matrix("tensor([4., 5., 6.])", "Values", "abc") == [[4], [5], [6]]


def test_a_matrix_too_large_is_not_cut_to_fit():
    text = "9 0 1 2\n0 1 1 1\n1 1 1 1\n2 1 1 1"
    assert np.shape(read_matrix(text, "Scores", "012")) == (4, 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,5\n2,75\n1,5", "one number or two"),
        ("1,2;3,4;5,6", "one number or two"),
        ("a 1,0\nb 0,1\nc 2,2", "one number or two"),
        ("(0,5; 1)\n(1,5; 2)\n(2,5; 3)", "one number or two"),
        ("1,0\n0,1\n1,1", "one number or two"),
        (str(pd.DataFrame(np.eye(3)).add_prefix("channel ")), "numbers or labels"),
        ("c 1\na 2\nz 3", "“c” is out of place"),
        ("step,x,y\n0,5,6\n1,7,8\n2,9,9", "could be numbers or labels"),
        ("{'x': [1, 2, 3], 'y': [4, 5, 6], 'z': [7, 8, 9]}", "rows or columns"),
        ("(0,5, 1,5)\n(0,2, 2,5)\n(3,1, 1,1)", "one number or two"),
    ],
)
def test_values_with_two_readings(text, message):
    with pytest.raises(InputError, match=message):
        read_matrix(text, "Values", "abc")


def test_numbers_as_labels():
    assert read_matrix(",0,1\n0,5,6\n1,7,8", "Scores", ["0", "1"]) == [[5, 6], [7, 8]]
    assert read_matrix("0,1\n1,0", "Scores", ["0", "1"]) == [[0, 1], [1, 0]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3\n4 x 6\n7 8 9", "row 2, column 2: “x” is not a number"),
        ("x 2 3\n4 5 6\n7 8 9", "row 1, column 1: “x” is not a number"),
        ("1 2 3\n4 5 6\nNaN 8 9", "row 3, column 1: “NaN” is not a number"),
        ("1 2 3\n4 5 6\n7 8 -2e6", "row 3, column 3: -2e6 is beyond the limit"),
        ("1 2 3\n4 5\n7 8 9", "row 2, column 3 is missing"),
        ("1,2,3\n4,,6\n7,8,9", "row 2, column 2: the cell is empty"),
        ("1 2\n3 4", "expected 3 rows of 3 numbers, but found 2 of 2"),
        ("1;2;3\n4;1,000;6\n7;8;9", "row 2, column 2: “1,000” could mean 1.000 or 1000"),
        ("a,1,2,3\nb,4,5,6\nc,7,8,9\nTotal,12,15,18", "found 4 of 3"),
        ("#DIV/0!,2,3\n4,5,6\n7,8,9", "row 1, column 1"),
        ("np.array([[1, 2], [3, 4]]).T", "“.T” after the list"),
        ("[[1, 2], [3, 4]] / 2", "“/ 2” after the list"),
        (r"2 \begin{bmatrix} 1 \end{bmatrix}", "no factor"),
        (r"\begin{bmatrix} 1\frac{1}{2} \end{bmatrix}", "is not a number"),
        ("S = 1/2 *\n1 2 3\n4 5 6\n7 8 9", "not applied"),
        (r"S^\top = \begin{bmatrix} 1 \end{bmatrix}", "transpose"),
        ("with 3 stored elements\n(0, 0)\t2\n(1, 1)\t2\n(2, 2)\t2", "sparse"),
        ("sqrt2 1 1\nln2 2 2\npi 3 3", "“sqrt2” is not a number"),
        ("1 % 2 3\n4 % 5 6\n7 % 8 9", "“%” is not a number"),
        ("½ 1 1\n¼ 2 2\n¾ 3 3", "row 1, column 1: “½” is not a number"),
        ("[[0, -inf, 0], [0, 0, 0], [0, 0, 0]]", "the causal switch, makes the mask"),
        ("", "found no numbers"),
        ("1\n" * 9999, "more than a scene has room for"),
    ],
)
def test_faults_name_the_cell(text, message):
    with pytest.raises(InputError, match=message):
        with_pasted(TOKENS, scores=text)


@given(st.lists(st.tuples(*[st.floats(-1e6, 1e6)] * 3).map(list), min_size=1, max_size=5))
def test_round_trip(matrix):
    assert read_matrix(write_matrix(matrix), "Values") == matrix


@given(st.text('01.,;-e \t\n[]"#x'))
def test_any_text_gives_a_matrix_or_a_message(text):
    with contextlib.suppress(InputError):
        assert len({len(row) for row in read_matrix(text, "Scores", ["0", "1"])}) == 1


@pytest.mark.parametrize("numbers", [[0.5, 1.5, 2.5], [7, -1, 30]])
def test_a_series_never_gains_its_index_as_a_column(numbers):
    for series in (pd.Series(numbers), pd.Series(numbers, name="x").iloc[::-1]):
        for text in (str(series), series.to_string()):
            with pytest.raises(InputError, match="index of a Series"):
                read_matrix(text, "Values", "012")
    counted = [[i, x] for i, x in enumerate(numbers)]
    assert read_matrix(write_matrix(counted), "Values", "012") == counted


def test_a_lone_comma_in_a_markdown_cell_is_asked_about():
    with pytest.raises(InputError, match="one number or two"):
        read_matrix("| a | 1,0 |\n| b | 0,1 |\n| c | 1,1 |", "Values", "abc")


def test_queries_and_keys_share_a_width():
    drawing = with_pasted(TOKENS, queries="1 2\n3 4\n5 6").drawing
    assert drawing.queries == ((1, 2), (3, 4), (5, 6))
    assert drawing.keys == with_vectors(TOKENS.drawing).keys
    assert with_pasted(TOKENS, queries="1 2 3", keys="4 5 6").drawing.keys == ((4,), (5,), (6,))
    with pytest.raises(InputError, match=r"have 2 and 1 .* use “Paste numbers…”"):
        with_pasted(TOKENS, keys="4 5 6")
    with pytest.raises(InputError, match=r"have 1 and 2 numbers in a row\.$"):
        with_pasted(TOKENS, queries="1 2 3", keys="1 2\n3 4\n5 6")


def test_values_of_another_width_lose_the_names_of_their_channels():
    scene = TOKENS.with_drawing(channels=("wet", "rich"))
    assert with_pasted(scene, values="1 2\n3 4\n5 6").drawing.channels == ("wet", "rich")
    assert with_pasted(scene, values="1 2 3").drawing.channels == ()
