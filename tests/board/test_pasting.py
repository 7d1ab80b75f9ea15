import pytest

from gatviz.board.requests import pasted
from gatviz.scene.model import InputError
from gatviz.scene.vectors import with_vectors
from tests.scenes import TOKENS


@pytest.mark.parametrize("text", ["0.2 0.5", "0,2\t0,5\r\n", "[0.2, 0.5]", "tensor([0.2, 0.5])"])
@pytest.mark.parametrize("matrix", ["values", "queries", "keys"])
def test_one_row_is_that_nodes_alone(matrix, text):
    first, _, last = getattr(with_vectors(TOKENS.drawing), matrix)
    after = pasted(TOKENS, f"{matrix}\n1\n{text}").drawing
    assert getattr(after, matrix) == (first, (0.2, 0.5), last)


def test_one_row_of_scores_is_that_receivers():
    scores = pasted(TOKENS, "scores\n2\n7 8 9").drawing.scores
    assert scores == (*TOKENS.drawing.scores[:2], (7, 8, 9))


@pytest.mark.parametrize("text", ["0.2 0.5 0.9", "[0.2, 0.5, 0.9]", "array([0.2, 0.5, 0.9])"])
def test_a_row_of_another_length_is_not_spread_over_the_nodes(text):
    with pytest.raises(InputError, match="Value of node 1: expected 2 numbers, but found 3"):
        pasted(TOKENS, f"values\n1\n{text}")


@pytest.mark.parametrize("text", ["1 2\n3 4\n5 6", "[1 2; 3 4; 5 6]", "[[1, 2], [3, 4], [5, 6]]"])
def test_more_rows_are_the_whole_matrix(text):
    assert pasted(TOKENS, f"values\n1\n{text}").drawing.values == ((1, 2), (3, 4), (5, 6))
