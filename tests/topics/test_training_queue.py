"""The queue and the view's account of it, with work that waits until a test lets it finish."""

from threading import Event

import pytest

from gatviz.scene.model import Scene
from gatviz.topics.training import trainer
from gatviz.topics.training.plan import Plan
from gatviz.topics.training.queue import PATIENCE_SECONDS, QueueFull, TrainingQueue

A, B, C, D = (Plan(first_seed=seed) for seed in range(1, 5))
PATIENCE = 60


class Work:
    def __init__(self):
        self.go, self.done, self.failing = Event(), [], set()
        self.now = 0

    def __call__(self, plan, report):
        self.go.wait(PATIENCE)
        report(1)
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
    return TrainingQueue(work, max_runs=3, max_results=2, clock=lambda: work.now)


@pytest.fixture
def visitor(queue, monkeypatch):
    monkeypatch.setattr(trainer, "QUEUE", queue)
    return trainer.Trainer()


def status(page):
    return page.figures["conditions"].title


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


def test_runs_that_nobody_asks_about_are_dropped_waiting_or_running(queue, work):
    running, waiting, watched = (queue.submit(plan, str(plan)) for plan in (A, B, C))
    work.now += PATIENCE_SECONDS
    queue.submit(C, str(C))
    work.now += 1
    newcomer = queue.submit(D, "newcomer")
    work.go.set()
    newcomer.future.result(PATIENCE)
    assert work.done == [C, D]
    assert running.future.cancelled() and waiting.future.cancelled() and watched.finished


def test_a_visitor_who_comes_back_to_a_dropped_run_joins_the_queue_again(visitor, queue, work):
    queue.submit(A, "ann")
    scene = visitor.start(Scene())
    visitor.page(scene)
    dropped = visitor.run
    work.now += PATIENCE_SECONDS + 1
    queue.submit(B, "bob")
    assert dropped.future.cancelled()
    assert "2 runs ahead" in status(visitor.page(scene))


def test_the_page_gives_the_place_in_the_queue(visitor, queue):
    queue.submit(A, "ann")
    queue.submit(B, "bob")
    assert not visitor.page(Scene()).poll
    page = visitor.page(visitor.start(Scene()))
    assert status(page) == "In the queue: 2 runs ahead of yours."
    assert 0 < page.poll < 1000 * PATIENCE_SECONDS / 2


def test_the_page_says_when_the_queue_is_full(visitor, queue):
    for plan in (A, B, C):
        queue.submit(plan, str(plan))
    assert status(visitor.page(visitor.start(Scene()))).startswith("The queue is full")


def test_the_page_says_when_training_failed_and_train_tries_again(visitor, work):
    work.failing.add(Plan())
    scene = visitor.start(Scene())
    visitor.page(scene)
    work.go.set()
    visitor.run.future.exception(PATIENCE)
    assert status(visitor.page(scene)).startswith("Training failed")
    work.go.clear()
    assert status(visitor.page(visitor.start(scene))) == "Training: 0%"
