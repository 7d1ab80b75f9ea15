import numpy as np
import pytest

from gatviz.teaching.answers import read_answer
from gatviz.teaching.quiz import fault_in_row
from gatviz.teaching.worksheet import answer_key, question_sheet
from tests.scenes import TOKENS

QUIZ = TOKENS.with_quiz(on=True)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("0,73 0,27 0", [0.73, 0.27, 0]),
        ("(0.73,0.27,0)", [0.73, 0.27, 0]),
        ("1,0,−2", [1, 0, -2]),
        ("1 / 4; 75 %; .0", [0.25, 0.75, 0]),
        ("1e-3 1/3 25%", [0.001, 1 / 3, 0.25]),
        (",5 -,5 1,250", [0.5, -0.5, 1.25]),
        ("1 2", "Three, please."),
        ("1 two 3", "“two” is not a number."),
        ("1/0 1 1", "“1/0” divides by zero."),
        ("1,000 2 3", "“1,000” could mean 1.000 or 1000; write one of those."),
    ],
)
def test_reading_three_numbers(text, numbers):
    assert read_answer(text, 3, "Three, please.") == numbers


@pytest.mark.parametrize(
    ("asked", "text", "hint"),
    [
        ("GAT weights", "0.67 0.24 0.09", "may node 0 read it?"),
        ("GAT weights", "7.39 2.72 0", "add to 10.11"),
        ("GAT weights", "2/3 1/3 0", "Take exp"),
        ("GAT weights", "0.73 0.27", "Type 3 numbers"),
        ("GAT weights", "0.7 0.3 0", "two decimals"),
        ("Transformer output", "0.755 0.4", "Entry 2 is off"),
    ],
)
def test_a_wrong_row_gets_a_hint_that_fits(asked, text, hint):
    assert hint in fault_in_row(QUIZ, asked, text)


def test_the_sheet_has_no_answers_and_the_key_has_them_all():
    nodes = [TOKENS.drawing.nodes[0].but(name="<b>x</b>"), *TOKENS.drawing.nodes[1:]]
    sheet, key = (write(QUIZ.with_drawing(nodes=nodes)) for write in (question_sheet, answer_key))
    for answer in ("0.7311", "10.1073", "(0.7553, 0.91)", "identical"):
        assert answer not in sheet
        assert answer in key
    assert ">0.73<" not in sheet  # on the graph
    assert "<b>x</b>" not in sheet + key


@pytest.mark.parametrize("scale", [1, 7, -100])
@pytest.mark.parametrize("offset", [0, 50])
def test_an_output_from_rounded_weights_is_right_and_a_wrong_row_is_not(scale, offset):
    values = scale * np.array([[1, 0], [0, 1], [1, 1]]) + offset
    scene = QUIZ.with_drawing(values=values.tolist())

    def fault(side, weights, error=0):
        typed = " ".join(f"{entry + error:.2f}" for entry in np.array(weights) @ values)
        return fault_in_row(scene, f"{side} output", typed)

    assert fault("GAT", [0.73, 0.27, 0]) is None
    assert fault("GAT", [0.731, 0.269, 0]) is None
    assert fault("Transformer", [0.67, 0.24, 0.09]) is None
    assert fault("Transformer", [0.6652, 0.2447, 0.09]) is None
    assert fault("GAT", [0.67, 0.24, 0.09])
    assert fault("GAT", [2 / 3, 1 / 3, 0])
    assert fault("GAT", [0.73, 0.27, 0], error=0.02)
    assert fault("Transformer", [0.73, 0.27, 0])


def test_the_sheet_says_what_is_accepted_and_the_key_works_it_out():
    assert "round the weights to two decimals" in question_sheet(QUIZ)
    assert "(0.76, 0.33)" in answer_key(QUIZ)
    assert "(0.76, 0.33)" not in question_sheet(QUIZ)
