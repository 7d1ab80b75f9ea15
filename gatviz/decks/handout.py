"""A deck on paper. `web/hosts/paper.js` draws what this puts in the file."""

import re
import time
from copy import deepcopy
from html import escape
from string import ascii_uppercase

from gatviz.board.contract import Json
from gatviz.board.document import Document
from gatviz.board.html_page import html_page
from gatviz.board.payload import update_for
from gatviz.decks.model import Cell, Choice, Deck, Goal, Number, Step
from gatviz.decks.playing import Address, played
from gatviz.decks.recording import PATIENCE_SECONDS, finished, not_run
from gatviz.decks.words import escaped, parsed
from gatviz.explain.rounding import short
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.scene.revealed import Revealed, revealed_in
from gatviz.screens.explore.inverse import TASK, is_inverse, solved


def handout(deck: Deck, answers: bool) -> str:
    """One HTML page that needs no server and no network."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    asking = [step for step in deck.steps if step.question or step.hidden or step.scene.quiz.on]
    sections = []
    for step in deck.steps:
        if answers:
            pictures = [_picture(each, deadline) for each in _answered(step)]
        else:
            step = step.but(scene=_unrevealed(step.scene))
            pictures = [_picture(step, deadline)]
            # A sentence on one step may answer the question of another.
            if any(_subject(other.scene) == _subject(step.scene) for other in asking):
                _withhold(pictures[0], step)
        sections.append(_words(step, answers) | {"pictures": pictures})
    title = f"{deck.title}, with answers" if answers else deck.title
    data = {"blank": update_for(Document(Scene()), Page()), "sections": sections}
    markup = f"<h1>{escape(title)}</h1>\n<main></main>"
    return html_page(title, markup, data, "drawOnPaper(main, data)")


def _subject(scene: Scene) -> object:
    return scene.page, scene.drawing.names


def _unrevealed(scene: Scene) -> Scene:
    if is_inverse(scene):  # the edges are an attempt at the answer
        scene = scene.with_drawing(edges=())
    return scene.with_quiz(revealed_stages=0, revealed_rows=())


def _answered(step: Step) -> list[Step]:
    """The step with nothing hidden, and then what its answer brings on."""
    shown = [(step.scene, step.panels)]
    if step.then or step.then_panels:
        shown.append((step.then or step.scene, step.then_panels or step.panels))
    return [step.but(scene=_revealed(scene), panels=names, hidden=None) for scene, names in shown]


def _revealed(scene: Scene) -> Scene:
    scene = solved(scene) if is_inverse(scene) else scene
    return scene.with_quiz(revealed_stages=Revealed.OUTPUT - Revealed.INPUTS)


def _picture(step: Step, deadline: float) -> Json | str:
    """The step's frame and staging, with every result, or else a line in their place."""
    if step.panels == ():
        return ""
    still = Deck(steps=(step.but(then=None, edits=(), controls=()),))
    address = Address("handout", lesson=False)
    (shown,) = played(finished(lambda: still, deadline), address).data["steps"]
    if step.scene.page == "real_model" and shown["frames"][0]["page"]["source"] is None:
        return not_run(step.scene)
    return deepcopy({"frame": shown["frames"][0], "staging": shown["staging"]})  # these are cached


def _withhold(picture: Json | str, step: Step) -> None:
    """Take out all that Python has worked out and the picture does not need."""
    if isinstance(picture, str):
        return
    frame, staging = picture["frame"], picture["staging"]
    page, results = frame["page"], frame["results"]
    frame["scene"]["quiz"]["sought"] = []
    page |= {"conclusion": "", "facts": {}, "note": None}
    results |= {"sentences": {}, "outputs": None, "origin": None, "localGap": None, "example": None}
    unseen = {"conclusion", *page["figures"].keys() - {"notice", *(step.panels or page["figures"])}}
    page["figures"] = {name: each for name, each in page["figures"].items() if name not in unseen}
    for part in (page, staging):
        part["panels"] = part["panels"] and [name for name in part["panels"] if name not in unseen]
    if "chart" not in (step.panels or ()):
        staging["figures"] = {}
    quiz, ids = step.hidden or step.scene.quiz, step.scene.drawing.ids
    if results["source"] and ids and all(revealed_in(quiz, id) < Revealed.SCORES for id in ids):
        for side in results["source"]["sides"]:
            side["scores"] = re.sub("[^=]", "A", side["scores"])  # zeros, in base 64


def _words(step: Step, answers: bool) -> Json:
    question = step.question
    task = TASK if is_inverse(step.scene) else ""
    options = question.options if isinstance(question, Choice) else ()
    answer = [_right_answer(step), question.explanation] if question else []
    return {
        "title": step.title,
        "text": parsed(step.text),
        "prompt": parsed(question.prompt if question else task),
        "options": [parsed(option) for option in options],
        "answer": [word for text in answer for word in parsed(text)] if answers else None,
    }


def _right_answer(step: Step) -> str:
    match step.question:
        case Choice(right=right):
            return f"{ascii_uppercase[right]}."
        case Number(accepted=accepted):
            return escaped(short(accepted[0]))
        case Cell(cells=cells):
            names = dict(zip(step.scene.drawing.ids, step.scene.drawing.names, strict=True))
            places = (f"row {names.get(i, '?')}, column {names.get(j, '?')}" for i, j in cells)
            return escaped(f"The cell in {', or '.join(places)}.")
        case Goal() if step.then:
            return "The picture below shows one way."
    return ""
