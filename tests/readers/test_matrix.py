import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatviz.readers.matrix import read_matrix, with_pasted, write_matrix
from gatviz.scene.model import InputError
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
        "# my scores\nx y\n1.5 -2\n0 30",
    ],
)
def test_one_matrix_as_people_write_it(text):
    assert read_matrix(text, "Scores", ["a", "b"]) == [[1.5, -2], [0, 30]]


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
