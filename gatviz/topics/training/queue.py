"""One run at a time, for all visitors, so that training never takes more than one core.

The worker is a thread: a second process would hold a second copy of torch.
"""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from threading import Lock, Thread

from gatviz.topics.training.plan import Plan
from gatviz.topics.training.run import Report, Result, train

MAX_RUNS = 40  # in the queue, counting the one under way
MAX_RESULTS = 32  # in the cache
PATIENCE_SECONDS = 5  # a run that nobody has asked about for this long is dropped


class QueueFull(Exception):
    """There is no room for another run."""


class _Dropped(Exception):
    """Ends a run under way that nobody waits for."""


@dataclass(eq=False)
class Run:
    plan: Plan
    progress: float = 0.0
    visitors: dict[str, float] = field(default_factory=dict)  # when each last asked about it
    future: Future[Result] = field(default_factory=Future)

    @property
    def failed(self) -> bool:
        return self._ended and self.future.exception() is not None

    @property
    def finished(self) -> bool:
        return self._ended and self.future.exception() is None

    @property
    def _ended(self) -> bool:
        return self.future.done() and not self.future.cancelled()


class TrainingQueue:
    def __init__(
        self,
        work: Callable[[Plan, Report], Result] = train,
        max_runs: int = MAX_RUNS,
        max_results: int = MAX_RESULTS,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._clock = clock
        self._work, self._max_runs, self._max_results = work, max_runs, max_results
        self._lock = Lock()
        self._line: list[Run] = []  # the first is under way
        self._finished: OrderedDict[Plan, Run] = OrderedDict()  # least recently asked for first

    def submit(self, plan: Plan, visitor: str) -> Run:
        """Join the run for this plan, or add one. To stay in it, submit the plan again.

        A visitor waits for one run at a time.
        """
        with self._lock:
            for other in self._line:
                if other.plan == plan:
                    other.visitors[visitor] = self._clock()
                else:
                    other.visitors.pop(visitor, None)
            self._drop_unwanted()
            if plan in self._finished:
                self._finished.move_to_end(plan)
                return self._finished[plan]
            run = next((run for run in self._line if run.plan == plan), None) or self._add(plan)
            run.visitors[visitor] = self._clock()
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

    def _is_wanted(self, run: Run) -> bool:
        return any(self._clock() - asked <= PATIENCE_SECONDS for asked in run.visitors.values())

    def _drop_unwanted(self) -> None:
        """Of those that wait. The one under way ends itself, at its next report."""
        for run in self._line[1:]:
            if not self._is_wanted(run):
                self._line.remove(run)
                run.future.cancel()

    def _report(self, run: Run, progress: float) -> None:
        with self._lock:
            run.progress = progress
            if not self._is_wanted(run):
                raise _Dropped

    def _serve(self, run: Run | None) -> None:
        """Work through the line, and end when it is empty."""
        while run:
            outcome: Result | Exception
            try:
                outcome = self._work(run.plan, partial(self._report, run))
            except _Dropped as dropped:
                outcome = dropped
            except Exception as error:
                logging.getLogger(__name__).exception("training failed: %s", run.plan)
                outcome = error
            with self._lock:
                self._drop_unwanted()
                self._finish(self._line.pop(0), outcome)
                run = self._line[0] if self._line else None

    def _finish(self, run: Run, outcome: Result | Exception) -> None:
        if isinstance(outcome, _Dropped):
            run.future.cancel()
            return
        if isinstance(outcome, Exception):
            run.future.set_exception(outcome)  # and not cached, so that it can be tried again
            return
        run.future.set_result(outcome)
        self._finished[run.plan] = run
        if len(self._finished) > self._max_results:
            self._finished.popitem(last=False)
