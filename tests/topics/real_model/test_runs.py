from threading import Event

import pytest
import torch

from gatviz.models.language_model import Run
from gatviz.models.tokens import Tokens
from gatviz.scene.comparison import Links
from gatviz.topics.real_model.runs import Question, RunQueue

TOKENS = Tokens((5, 6, 7), ("a", "b", "c"), ())


class HeldModel:
    """Its runs take 200 bytes each, and wait to be let through."""

    causal = False

    def __init__(self):
        self.started, self.let_through, self.masks = Event(), Event(), []

    def run(self, tokens, mask=None):
        self.started.set()
        assert self.let_through.wait(10)
        self.masks.append(mask)
        return Run(torch.zeros(25), torch.zeros(25), mask, None)

    def asked(self, *edges):
        return Question.of(self, TOKENS, Links.of(3, edges, directed=True, self_loops=True))


def test_a_newer_edit_replaces_a_waiting_one_unless_another_visitor_wants_it():
    model, queue = HeldModel(), RunQueue()
    queue.submit(model.asked(), "first")
    assert model.started.wait(10)
    dropped = queue.submit(model.asked((0, 1)), "ann")
    shared = queue.submit(model.asked((0, 2)), "ann")
    assert queue.submit(model.asked((0, 2)), "bob") is shared
    newest = queue.submit(model.asked((1, 2)), "ann")
    model.let_through.set()
    assert newest.result(10).on_graph.mask[2, 1]
    assert shared.result(10).trained is newest.result().trained
    assert dropped.cancelled()
    assert len(model.masks) == 4
    assert queue.submit(model.asked((0, 2)), "eve").result(0).on_graph is shared.result().on_graph


def test_the_cache_is_bounded():
    model, queue = HeldModel(), RunQueue(max_bytes=600)
    model.let_through.set()
    for edge, runs in [((0, 1), 2), ((0, 2), 3), ((1, 2), 4), ((0, 2), 4), ((0, 1), 5)]:
        queue.submit(model.asked(edge), "ann").result(10)
        assert len(model.masks) == runs


def test_a_failed_run_is_not_kept():
    model, queue = HeldModel(), RunQueue()
    model.let_through.set()
    model.masks = None
    with pytest.raises(AttributeError):
        queue.submit(model.asked(), "ann").result(10)
    model.masks = []
    assert queue.submit(model.asked(), "ann").result(10).on_graph


def test_to_a_causal_model_edges_from_later_tokens_make_no_new_question():
    model = HeldModel()
    model.causal = True
    assert model.asked((0, 1), (2, 0)) == model.asked((0, 1))
    assert model.asked((0, 1), (0, 2), (1, 2)) == model.asked().as_trained
