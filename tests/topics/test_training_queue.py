"""The queue and the view's account of it, with work that waits until a test lets it finish."""

from threading import Event

import pytest
from streamlit.testing.v1 import AppTest

from gatviz.topics.training.plan import Plan
from gatviz.topics.training.queue import QueueFull, TrainingQueue
from gatviz.ui.session import state_key
from gatviz.ui.structure import training

A, B, C, D = (Plan(first_seed=seed) for seed in range(1, 5))
PATIENCE = 60


class Work:
    def __init__(self):
        self.go, self.done, self.failing = Event(), [], set()

    def __call__(self, plan, report):
        self.go.wait(PATIENCE)
        if plan in self.failing:
            raise MemoryError
        self.done.append(plan)
        return object()


@pytest.fixture
def work():
    held = Work()
    yield held
    held.go.set()


@pytest.fixture
def queue(work):
    return TrainingQueue(work, max_runs=3, max_results=2)


@pytest.fixture
def page(queue, monkeypatch):
    monkeypatch.setattr(training, "QUEUE", queue)
    script = "from gatviz.ui.structure.training import view\nview()"
    return AppTest.from_string(script, default_timeout=PATIENCE).run()


def test_runs_take_turns_and_equal_plans_share_one(queue, work):
    runs = [queue.submit(plan, f"visitor {i}") for i, plan in enumerate([A, B, A, C, B])]
    assert [queue.ahead_of(run) for run in runs] == [0, 1, 0, 2, 1]
    work.go.set()
    results = [run.future.result(PATIENCE) for run in runs]
    assert work.done == [A, B, C]
    assert results[1] is results[4] is queue.submit(B, "latecomer").future.result(0)


def test_a_full_queue_refuses_new_plans_but_can_be_joined(queue):
    runs = [queue.submit(plan, str(plan)) for plan in (A, B, C)]
    with pytest.raises(QueueFull):
        queue.submit(D, "ann")
    assert queue.submit(C, "ann") is runs[2]


def test_a_changed_mind_frees_a_place_unless_somebody_else_wants_it(queue, work):
    queue.submit(A, "ann")
    queue.submit(B, "bob")
    queue.submit(B, "cat")
    queue.submit(C, "bob")
    last = queue.submit(D, "bob")
    work.go.set()
    last.future.result(PATIENCE)
    assert work.done == [A, B, D]


def test_the_cache_forgets_the_result_least_recently_asked_for(queue, work):
    work.go.set()
    for plan in (A, B, A, C, A, B):
        queue.submit(plan, "ann").future.result(PATIENCE)
    assert work.done == [A, B, C, B]


def test_a_failure_stops_nobody_else_and_is_not_remembered(queue, work):
    work.failing.add(A)
    failed, following = queue.submit(A, "ann"), queue.submit(B, "bob")
    work.go.set()
    following.future.result(PATIENCE)
    assert isinstance(failed.future.exception(0), MemoryError)
    work.failing.clear()
    queue.submit(A, "ann").future.result(PATIENCE)
    assert work.done == [B, A]


def test_the_page_gives_the_place_in_the_queue(page, queue):
    queue.submit(A, "ann")
    queue.submit(B, "bob")
    page.button("train").click().run()
    assert page.get("progress")[0].proto.text == "In the queue: 2 runs ahead of yours."


def test_the_page_says_when_the_queue_is_full(page, queue):
    for plan in (A, B, C):
        queue.submit(plan, str(plan))
    page.button("train").click().run()
    assert page.warning[0].value.startswith("The queue is full")


def test_the_page_says_when_training_failed(page, work):
    work.failing.add(Plan())
    page.button("train").click().run()
    work.go.set()
    page.session_state[state_key(training.Training)].run.future.exception(PATIENCE)
    assert page.run().error[0].value.startswith("Training failed")
