"""What is in a handout's file. `tests/browser/test_handout.py` looks at what it prints."""

import json
import re
from base64 import b64decode

from gatviz.decks.handout import handout
from gatviz.decks.model import Cell, Choice, Deck, Number, Open, Slip, Step
from gatviz.screens.explore.inverse import inverse_of, solved
from tests.scenes import TOKENS


def sections(*steps, answers):
    deck = Deck(steps=[Step(key=str(at), **step) for at, step in enumerate(steps)])
    data = re.search('json">(.*?)</script>', handout(deck, answers))[1]
    return json.loads(data)["sections"]


def frame(scene, answers=False, **step):
    return sections({"scene": scene, **step}, answers=answers)[0]["pictures"][0]["frame"]


def test_without_answers_the_file_does_not_depend_on_them():
    secret = {"hint": "Secret", "explanation": "Secret"}
    pairs = [
        (Choice(options=("a", "b"), right=0), Choice(options=("a", "b"), right=1, **secret)),
        (Number(accepted=[1]), Number(accepted=[2], slips=[Slip(value=3, hint="Secret")])),
        (Cell(cells=[(0, 0)]), Cell(cells=[(0, 1)], **secret)),
    ]
    for one, other in pairs:
        after = {"then": TOKENS.with_drawing(edges=()), "then_panels": ["worked"]}
        steps = {"scene": TOKENS, "question": one}, {"scene": TOKENS, "question": other, **after}
        assert sections(steps[0], answers=False) == sections(steps[1], answers=False)
        assert sections(steps[0], answers=True) != sections(steps[1], answers=True)


def test_a_quiz_is_printed_from_its_start_however_it_was_saved():
    quiz, inverse = TOKENS.with_quiz(on=True), inverse_of(TOKENS)
    assert frame(quiz.with_quiz(revealed_stages=3, revealed_rows=[0])) == frame(quiz)
    assert frame(solved(inverse).with_quiz(revealed_stages=1)) == frame(inverse)
    assert frame(inverse)["scene"]["quiz"]["sought"] == []
    assert frame(quiz)["results"]["outputs"] is None


def test_scores_that_are_asked_for_are_not_in_the_file():
    scene = TOKENS.with_settings(mode="random").with_quiz(on=True, given="inputs")
    for answers in (False, True):
        side = frame(scene, answers)["results"]["source"]["sides"][0]
        assert any(b64decode(side["scores"])) == answers


def test_no_sentence_answers_a_question_on_its_own_step_or_another():
    other = TOKENS.with_drawing(
        nodes=[node.but(name=f"n{node.id}") for node in TOKENS.drawing.nodes]
    )
    steps = {"scene": TOKENS}, {"scene": TOKENS, "question": Open()}, {"scene": other}
    frames = [section["pictures"][0]["frame"] for section in sections(*steps, answers=False)]
    assert [bool(each["results"]["sentences"]) for each in frames] == [False, False, True]


def test_a_conclusion_and_figures_out_of_sight_are_left_out():
    scene = TOKENS.but(page="depth", controls={"view": "Oversmoothing"})
    asked = {"question": Open(), "panels": ["graph", "conclusion"]}
    given, kept = (frame(scene, answers, **asked)["page"] for answers in (True, False))
    assert given["conclusion"]
    assert given["figures"]
    assert (kept["conclusion"], kept["figures"], kept["facts"]) == ("", {}, {})
