"""One visitor on the page: their requests, and their place in the shared queue."""

import logging
import secrets
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from gatviz.scene.comparison import Links
from gatviz.scene.controls import request
from gatviz.scene.model import Drawing, InputError, Scene
from gatviz.scene.page import Page, SceneEdit, Screen
from gatviz.topics.real_model import graphs, lesson, page, scenes
from gatviz.topics.real_model.catalogue import listed
from gatviz.topics.real_model.examples import EXAMPLES
from gatviz.topics.real_model.loading import installed, loader_of
from gatviz.topics.real_model.runs import Answer, Question, RunQueue
from gatviz.topics.real_model.sentences import same_word

PATIENCE_SECONDS = 0.5  # after this, the board is told to ask again
QUEUE = RunQueue()


@dataclass
class Visit:
    key: str = field(default_factory=secrets.token_hex)
    asked: tuple[Question, Future[Answer]] | None = None
    answer: Answer | None = None  # the latest, kept so that a full cache costs no second run
    fewest: int | None = None  # edges that kept the answer, in the lesson's challenge

    def screen(self, replace: Callable[[Scene], None]) -> Screen:
        """`replace` puts a scene on the board, when a model has arrived to give it nodes."""

        def page_for(scene: Scene) -> Page:
            try:
                if (filled := scenes.with_tokens(scene)) is not scene:
                    replace(filled)
                return self.page(filled)
            except InputError as error:
                return page.notice(scene, str(error))

        requests = REQUESTS | {"strongest": _preset(self._strongest), "load": self._load}
        return Screen("real_model", page_for, _start, requests, _example, takes_any_graph=False)

    def page(self, scene: Scene) -> Page:
        model, drawing = scenes.model_of(scene), scene.drawing
        if not (model and drawing.nodes):
            return page.without_model(scene)
        text = scenes.Controls.of(scene).text
        tokens = scenes.tokens_of(model, text)
        if list(enumerate(tokens.names)) != list(zip(drawing.ids, drawing.names, strict=True)):
            again = request("Start from the text", "restart", primary=True)
            return page.notice(
                scene, "This graph’s nodes are not this text’s tokens.", button=again
            )

        links = Links.of(len(tokens.ids), drawing.edge_rows, drawing.directed, self_loops=True)
        question = Question.of(model, tokens, links)
        try:
            self._ask(question)
        except Exception:
            logging.getLogger(__name__).exception("the model's run failed")
            again = request("Try again", "load", primary=True)
            return page.notice(scene, "The model could not run this text.", button=again)
        if not self.answer or self.answer.question.as_trained != question.as_trained:
            return page.notice(scene, "Waiting for the model…", poll=page.POLL_MS)

        waiting, step = self.answer.question != question, lesson.step_of(scene)
        if step and not step.cut and not waiting and same_word(self.answer):
            count = lesson.edge_count(drawing)
            self.fewest = count if self.fewest is None else min(count, self.fewest)
        return page.answered(scene, self.answer, waiting, self.fewest)

    def _ask(self, question: Question) -> None:
        asked = self.asked
        if not asked or asked[0] != question or asked[1].cancelled():
            asked = self.asked = question, QUEUE.submit(question, self.key)
        with suppress(TimeoutError, CancelledError):
            self.answer = asked[1].result(PATIENCE_SECONDS)

    def _strongest(self, drawing: Drawing, count: int) -> Drawing:
        if not self.answer or list(self.answer.question.tokens.names) != drawing.names:
            raise InputError("The model has not read this text yet. Try again in a moment.")
        return graphs.strongest(drawing, self.answer.trained, count)

    def _load(self, scene: Scene, _: str) -> Scene:
        self.asked = None
        if (listing := scenes.listing_of(scene)) and installed():
            loader_of(listing).start()
        return scene


def _start() -> Scene:
    return scenes.with_model(Scene(), next(iter(listed()), ""))


def _example(scene: Scene, key: str) -> Scene:
    if key == lesson.ADDRESS:
        return lesson.at_step(1)
    return scenes.for_example(key) if key in EXAMPLES else scene


def _preset(make: Callable[[Drawing, int], Drawing]) -> SceneEdit:
    def edit(scene: Scene, text: str) -> Scene:
        if not (text.isdecimal() and len(text) <= 2):
            raise InputError("A preset takes a whole number below 100.")
        return scenes.with_graph(scene, make(scene.drawing, int(text)))

    return edit


REQUESTS: dict[str, SceneEdit] = {
    "text": scenes.with_text,
    "restart": lambda scene, _: scenes.with_tokens(scene.but(drawing=Drawing())),
    "model": scenes.with_model,
    "example": _example,
    "complete": lambda scene, _: scenes.with_graph(scene, graphs.complete(scene.drawing)),
    "window": _preset(graphs.window),
    "window and first": _preset(partial(graphs.window, first=True)),
    "cut": _preset(graphs.cut_off),
    "guess": lesson.with_guess,
    "next": lambda scene, _: lesson.next_step(scene),
    "leave": lambda scene, _: scenes.with_controls(scene, step=0, guess=""),
}
