"""The queue, and the pages that wait in it, with work that ends only when a test lets it."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field

import numpy as np
import pytest

from gatviz.decks import handout
from gatviz.decks.model import Deck, Step
from gatviz.jobs import JOBS, Job, JobFailed
from gatviz.scene.model import InputError, Scene
from gatviz.screens.structure.page import STRUCTURE
from gatviz.screens.training import run

PATIENCE = 60
MB = 10**6


class Gate:
    def __init__(self):
        self.started, self.open, self.done = threading.Event(), threading.Event(), []


@dataclass(frozen=True)
class Held(Job):
    gate: Gate
    name: str
    array: np.ndarray = field(default_factory=lambda: np.zeros(MB, np.uint8), compare=False)

    def run(self, report):
        self.gate.started.set()
        assert self.gate.open.wait(PATIENCE)
        report(0.5)
        if self.name == "failing":
            raise MemoryError
        self.gate.done.append(self.name)
        return self.array

    def arrays(self, result):
        return [result]


class OtherKind(Held):
    pass


@pytest.fixture
def gate(monkeypatch):
    """A job of the visitor "first" is under way, until the gate opens."""
    monkeypatch.setattr(JOBS, "_max_bytes", 3.5 * MB)
    monkeypatch.setattr(JOBS, "_cache", OrderedDict())
    monkeypatch.setattr(JOBS, "_seconds", {})
    gate = Gate()
    JOBS.want("first", Held(gate, "0"))
    assert gate.started.wait(PATIENCE)
    yield gate
    drain(gate)


def drain(gate):
    gate.open.set()
    assert all(JOBS.wait(job, PATIENCE) for job in list(JOBS._line))


def test_jobs_take_turns_and_equal_ones_run_once(gate):
    wanted = [Held(gate, name) for name in "abab"]
    for visitor, job in enumerate(wanted):
        JOBS.want(visitor, job)
    assert [JOBS.ahead_of(job) for job in wanted] == [1, 2, 1, 2]
    drain(gate)
    assert gate.done == ["0", "a", "b"]
    assert JOBS.result(wanted[2]) is wanted[0].array


def test_a_visitor_has_one_waiting_job_and_one_that_nobody_wants_is_dropped(gate):
    for visitor, name in [("ann", "a"), ("bob", "a"), ("ann", "b"), ("ann", "c"), ("cat", "d")]:
        JOBS.want(visitor, Held(gate, name))
    JOBS.want("cat", None)
    JOBS.want("first", None)
    drain(gate)
    assert gate.done == ["a", "c"]


def test_another_kind_does_not_wait_for_the_whole_line(gate):
    for job in Held(gate, "a"), Held(gate, "b"), OtherKind(gate, "quick"):
        JOBS.want(job, job)
    assert JOBS.ahead_of(OtherKind(gate, "quick")) == 1
    drain(gate)
    assert gate.done == ["0", "quick", "a", "b"]


def test_the_cache_is_bounded_in_bytes_and_forgets_what_was_used_longest_ago(gate):
    drain(gate)
    for name in "ab0c0ba":
        if JOBS.result(Held(gate, name)) is None:
            JOBS.want("ann", Held(gate, name))
            drain(gate)
        assert JOBS.bytes_kept() <= 3.5 * MB
    assert gate.done == list("0abca")


def test_an_array_that_results_share_counts_once(gate):
    shared = np.zeros(2 * MB, np.uint8)
    for name in "abc":
        JOBS.want(name, Held(gate, name, shared))
    drain(gate)
    assert all(JOBS.result(Held(gate, name)) is not None for name in "0abc")


def test_a_failure_stops_nobody_else(gate):
    JOBS.want("ann", Held(gate, "failing"))
    JOBS.want("bob", Held(gate, "b"))
    drain(gate)
    assert gate.done == ["0", "b"]
    with pytest.raises(JobFailed):
        JOBS.result(Held(gate, "failing"))


def trained(scene=None):
    controls = {"view": "training", "steps": 10, "seed_count": 5, "dataset": "karate"}
    return STRUCTURE.requests["train"](scene or Scene(page="structure", controls=controls), "")


def status(scene):
    return STRUCTURE.page(scene).figures["conditions"].title


def test_a_page_names_its_job_and_starts_nothing(gate):
    job = STRUCTURE.page(trained()).waits_for
    assert status(trained()) == "Training: 1 run ahead of yours"
    assert not JOBS.holds(job)


def test_the_page_says_when_training_failed_and_train_tries_again(gate, monkeypatch):
    drain(gate)
    with monkeypatch.context() as patch:
        patch.setattr(run, "train", None)
        scene, _ = STRUCTURE.finished(trained(), PATIENCE)
    assert status(scene).startswith("Training failed")
    assert STRUCTURE.finished(trained(scene), PATIENCE)[1].conclusion


def test_a_handout_has_the_result_or_is_not_made(gate, monkeypatch):
    lecture = Deck(steps=[Step(key="trained", scene=trained())])
    with monkeypatch.context() as patch, pytest.raises(InputError, match="server is busy"):
        patch.setattr(handout, "PATIENCE_SECONDS", 0)
        handout.handout(lecture, answers=True)
    assert not JOBS.holds(STRUCTURE.page(trained()).waits_for)
    gate.open.set()
    assert "The true graph" in handout.handout(lecture, answers=True)


def test_a_long_job_gives_way_to_one_of_another_kind(gate):
    class Long(Held):
        def run(self, report):
            JOBS.want("second", OtherKind(gate, "quick"))
            JOBS.want("third", Held(gate, "later"))
            JOBS.give_way(self)
            return super().run(report)

    JOBS.want("fourth", long := Long(gate, "long"))
    gate.open.set()
    assert JOBS.wait(long, PATIENCE)
    drain(gate)
    assert gate.done == ["0", "quick", "long", "later"]
