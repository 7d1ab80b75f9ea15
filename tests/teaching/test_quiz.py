from gatviz.teaching.worksheet import sheet_of
from tests.scenes import TOKENS

QUIZ = TOKENS.with_quiz(on=True)


def test_the_sheet_has_no_answers_and_the_key_has_them_all():
    nodes = [TOKENS.drawing.nodes[0].but(name="<b>x</b>"), *TOKENS.drawing.nodes[1:]]
    sheet, key = sheet_of(QUIZ.with_drawing(nodes=nodes))[:2]
    for answer in ("0.7311", "10.1073", "(0.7553, 0.91)", "identical"):
        assert answer not in sheet
        assert answer in key
    assert ">0.73<" not in sheet  # on the graph
    assert "<b>x</b>" not in sheet + key


def test_the_sheet_says_what_is_accepted_and_the_key_works_it_out():
    assert "round the weights to two decimals" in sheet_of(QUIZ).question
    assert "(0.76, 0.33)" in sheet_of(QUIZ).key
    assert "(0.76, 0.33)" not in sheet_of(QUIZ).question
