"""One run at a time, for all visitors, so that training never takes more than one core.

The worker is a thread: a second process would hold a second copy of torch.
"""

import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Lock, Thread

from gatviz.topics.training.plan import Plan
from gatviz.topics.training.run import Report, Result, train

MAX_RUNS = 40  # in the queue, counting the one under way
MAX_RESULTS = 32  # in the cache


class QueueFull(Exception):
    """There is no room for another run."""


@dataclass(eq=False)
class Run:
    plan: Plan
    progress: float = 0.0
    visitors: set[str] = field(default_factory=set)  # who are waiting for it
    future: Future[Result] = field(default_factory=Future)

    def report(self, progress: float) -> None:
        self.progress = progress


class TrainingQueue:
    def __init__(
        self,
        work: Callable[[Plan, Report], Result] = train,
        max_runs: int = MAX_RUNS,
        max_results: int = MAX_RESULTS,
    ) -> None:
        self._work, self._max_runs, self._max_results = work, max_runs, max_results
        self._lock = Lock()
        self._line: list[Run] = []  # the first is under way
        self._finished: OrderedDict[Plan, Run] = OrderedDict()  # least recently asked for first

    def submit(self, plan: Plan, visitor: str) -> Run:
        """Join the run for this plan, or add one. A visitor waits for one run at a time."""
        with self._lock:
            self._withdraw(visitor, keeping=plan)
            if plan in self._finished:
                self._finished.move_to_end(plan)
                return self._finished[plan]
            run = next((run for run in self._line if run.plan == plan), None) or self._add(plan)
            run.visitors.add(visitor)
            return run

    def ahead_of(self, run: Run) -> int:
        with self._lock:
            return self._line.index(run) if run in self._line else 0

    def _add(self, plan: Plan) -> Run:
        if len(self._line) >= self._max_runs:
            raise QueueFull
        run = Run(plan)
        if not self._line:
            # A daemon, so that stopping the server does not wait for the queue.
            Thread(target=self._serve, args=[run], name="training", daemon=True).start()
        self._line.append(run)
        return run

    def _withdraw(self, visitor: str, keeping: Plan) -> None:
        for run in self._line[1:]:
            if run.plan != keeping:
                run.visitors.discard(visitor)
                if not run.visitors:
                    self._line.remove(run)
                    run.future.cancel()

    def _serve(self, run: Run | None) -> None:
        """Work through the line, and end when it is empty."""
        while run:
            try:
                outcome: Result | Exception = self._work(run.plan, run.report)
            except Exception as error:
                logging.getLogger(__name__).exception("training failed: %s", run.plan)
                outcome = error
            with self._lock:
                self._finish(self._line.pop(0), outcome)
                run = self._line[0] if self._line else None

    def _finish(self, run: Run, outcome: Result | Exception) -> None:
        if isinstance(outcome, Exception):
            run.future.set_exception(outcome)  # and not cached, so that it can be tried again
            return
        run.future.set_result(outcome)
        self._finished[run.plan] = run
        if len(self._finished) > self._max_results:
            self._finished.popitem(last=False)
