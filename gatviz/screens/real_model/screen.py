"""The Real model page: from a scene to the model's run, and the requests of its controls."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gatviz.jobs import JOBS, JobFailed
from gatviz.masks import PATTERNS
from gatviz.scene.comparison import Links
from gatviz.scene.controls import request
from gatviz.scene.model import Drawing, InputError, Scene
from gatviz.scene.page import Page, SceneEdit, Screen
from gatviz.screens.real_model import graphs, page, scenes
from gatviz.screens.real_model.catalogue import listed
from gatviz.screens.real_model.examples import EXAMPLES
from gatviz.screens.real_model.loading import installed, loader_of
from gatviz.screens.real_model.runs import Question
from gatviz.screens.real_model.scenes import Controls, with_controls


def page_of(given: Scene) -> Page:
    try:
        scene = scenes.with_tokens(_as_chosen(given))
        if not (scene.drawing.nodes and scenes.model_of(scene)):
            return page.without_model(scene)
        scene = scenes.with_sliders(scene)
        shown = _with_model(scene)
    except InputError as error:
        return page.notice(given, str(error))
    return shown if scene is given else replace(shown, completed=scene)


def _with_model(scene: Scene) -> Page:
    if not (question := _question(scene)):
        again = request("Start from the text", "restart", primary=True)
        words = "This graph’s nodes are not this text’s tokens."
        return page.notice(scene, words, button=again)
    try:
        answer = JOBS.result(question)
    except JobFailed:
        again = request("Try again", "load", primary=True)
        return page.notice(scene, "The model could not run this text.", button=again)
    if answer is None:
        return page.waiting(scene, question)
    return page.answered(scene, answer)


def _question(scene: Scene) -> Question | None:
    """None without the model, or if the nodes are not the text's tokens."""
    model, drawing = scenes.model_of(scene), scene.drawing
    if not (model and drawing.nodes):
        return None
    tokens = scenes.tokens_of(model, Controls.of(scene).text)
    nodes = list(zip(drawing.ids, map(_unmarked, drawing.names), strict=True))
    if nodes != list(enumerate(map(_unmarked, tokens.names))):
        return None
    links = Links.of(len(tokens.ids), drawing.edge_rows, drawing.directed, self_loops=True)
    return Question.of(model, tokens, links)


def _unmarked(name: str) -> str:
    """A stored scene may mark a token's pieces, blanks and repeats differently."""
    return re.sub(r"[-\s␣⍽₀-₉]", "", name)


def _as_chosen(scene: Scene) -> Scene:
    """After the choice that waits for its model, if there is one."""
    controls = Controls.of(scene)
    if controls.next_example:
        return _example(_undecided(scene), controls.next_example)
    if controls.next_model:
        return scenes.with_model(_undecided(scene), controls.next_model)
    return scene


def _undecided(scene: Scene) -> Scene:
    controls = Controls.of(scene)
    waits = controls.next_model or controls.next_example
    return with_controls(scene, next_model="", next_example="") if waits else scene


def _choose(control: str, scene: Scene, choice: str) -> Scene:
    """A graph gives way only to another, so that looking at an unloaded model loses nothing."""
    waiting = with_controls(_undecided(scene), **{control: choice})
    chosen = _as_chosen(waiting)
    return waiting if scene.drawing.nodes and not chosen.drawing.nodes else chosen


def _text(scene: Scene, text: str) -> Scene:
    """For the model on show, which may not be the graph's."""
    model = Controls.of(_as_chosen(scene)).model
    typed = scenes.with_text(_undecided(scene), text.replace("↵", "\n"))
    return typed if model == Controls.of(typed).model else _choose("next_model", typed, model)


def _example(scene: Scene, key: str) -> Scene:
    return scenes.for_example(key) if key in EXAMPLES else scene


def _load(scene: Scene, _: str) -> Scene:
    if (listing := scenes.listing_of(_as_chosen(scene))) and installed():
        loader_of(listing).start()
    if question := _question(scene):
        JOBS.forget_failure(question)
    return scene


def _strongest(scene: Scene, text: str) -> Scene:
    question, answer = _question(scene), None
    with suppress(JobFailed):
        answer = question and (JOBS.result(question) or JOBS.result(question.as_trained))
    if not answer:
        raise InputError("The model has not read this text yet. Try again in a moment.")
    drawing = graphs.strongest(scene.drawing, answer.trained, _count(text))
    return scenes.with_graph(with_controls(scene, changes=""), drawing)


def _pattern(scene: Scene, key: str) -> Scene:
    return scenes.redrawn(with_controls(scene, pattern=key)) if key in PATTERNS else scene


def _window(scene: Scene, text: str) -> Scene:
    return scenes.with_graph(scene, graphs.window(scene.drawing, max(_count(text), 1)))


def _cut(scene: Scene, text: str) -> Scene:
    return scenes.with_graph(scene, graphs.cut_off(scene.drawing, _count(text)))


def _append(scene: Scene, text: str) -> Scene:
    """The text is a place and a token's id, so a second tap on the same word adds nothing."""
    (place, _, token), question = text.partition(" "), _question(scene)
    if not (question and question.model.causal and token.isdecimal() and len(token) < 10):
        return scene
    if place != str(len(question.tokens.ids)):
        return scene
    return scenes.with_token(scene, question.model, int(token))


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 2):
        raise InputError("A preset takes a whole number below 100.")
    return int(text)


def _start() -> Scene:
    return scenes.with_model(Scene(), next(iter(listed()), ""))


_REQUESTS: dict[str, SceneEdit] = {
    "text": _text,
    "restart": lambda scene, _: scenes.with_tokens(scene.but(drawing=Drawing())),
    "model": partial(_choose, "next_model"),
    "example": partial(_choose, "next_example"),
    "load": _load,
    "pattern": _pattern,
    "window": _window,
    "strongest": _strongest,
    "cut": _cut,
    "append": _append,
}

REAL_MODEL = Screen(
    "real_model",
    "Real model",
    page_of,
    _start,
    _REQUESTS,
    _example,
    takes_any_graph=False,
    is_topic=False,
    is_offered=lambda: bool(listed()),
)
