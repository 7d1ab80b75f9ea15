"""Slow work for all visitors: one worker, shared equal jobs, and one waiting job a visitor.

The worker is a thread, because a second process would hold a second copy of torch. It never ends,
because the allocator keeps freed memory for each thread, and a new one would leave that unused.
"""

import logging
import time
from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from itertools import takewhile
from threading import Condition, Thread
from typing import Any, Generic, TypeVar

import torch

MAX_BYTES = 48_000_000  # of results in the cache
_ENTRY_BYTES = 20_000  # a generous allowance for a job and for what its result has besides arrays

Result = TypeVar("Result")
Report = Callable[[float], None]  # is told the share of the work that is done


class Wait(ABC):
    """Something that a page waits for."""

    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def status(self) -> str:
        """How far it has come, in words for the page."""


class Job(Wait, Generic[Result]):
    """Make it a frozen dataclass: equal jobs must give equal results, which visitors share."""

    @abstractmethod
    def run(self, report: Report) -> Result: ...

    @abstractmethod
    def arrays(self, result: Result) -> Iterable[Any]:
        """The result's tensors and arrays, whose `nbytes` the cache counts."""

    def is_over(self) -> bool:
        return not JOBS.holds(self)

    def status(self) -> str:
        if ahead := JOBS.ahead_of(self):
            return f"{ahead} {'run' if ahead == 1 else 'runs'} ahead of yours"
        return f"{JOBS.progress(self):.0%} done"


class JobFailed(Exception):
    """The cause is in the server's log."""


class _Dropped(Exception):
    """Ends a job under way that nobody waits for."""


_FAILED = object()  # in the cache, in place of a result


class JobQueue:
    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._max_bytes = max_bytes
        self._changed = Condition()
        self._wanted: dict[Hashable, Job[Any]] = {}  # by visitor
        self._line: dict[Job[Any], float] = {}  # in order of arrival, with each one's progress
        self._running: Job[Any] | None = None  # it stays in the line until it ends
        self._seconds: dict[type, float] = {}  # that each kind has had, beyond the least served
        self._cache: OrderedDict[Job[Any], Any] = OrderedDict()  # least recently used first
        # A daemon, so that stopping the server does not wait for the line.
        self._worker = Thread(target=self._serve, name="jobs", daemon=True)

    def result(self, job: Job[Result]) -> Result | None:
        """What is in the cache. This starts nothing."""
        with self._changed:
            if job not in self._cache:
                return None
            self._cache.move_to_end(job)
            if self._cache[job] is _FAILED:
                raise JobFailed
            return self._cache[job]

    def forget_failure(self, job: Job[Any]) -> None:
        with self._changed:
            if self._cache.get(job) is _FAILED:
                del self._cache[job]

    def want(self, visitor: Hashable, wait: Wait | None) -> None:
        """Join the line for a job, and give up the visitor's last. Anything else only gives up."""
        with self._changed:
            last = self._wanted.pop(visitor, None)
            if isinstance(wait, Job) and wait not in self._cache:
                self._wanted[visitor] = wait
                self._line.setdefault(wait, 0.0)
                if not self._worker.is_alive():
                    self._worker.start()
                self._changed.notify_all()
            if last and last != self._running and last not in self._wanted.values():
                del self._line[last]

    def wait(self, wait: Wait, seconds: float) -> bool:
        """Whether it was over in time."""
        deadline = time.monotonic() + seconds
        with self._changed:
            while not wait.is_over() and (left := deadline - time.monotonic()) > 0:
                self._changed.wait(min(left, 0.1))  # only a job's end is announced
            return wait.is_over()

    def finish(self, wait: Wait, deadline: float) -> bool:
        """Join the line as a visitor of its own, and wait. Whether it was over in time."""
        self.want(visitor := object(), wait)
        try:
            return self.wait(wait, deadline - time.monotonic())
        finally:
            self.want(visitor, None)

    def run_inside(self, job: Job[Result]) -> Result:
        """For a job under way that needs another's result."""
        self.forget_failure(job)
        if (result := self.result(job)) is None:
            result = job.run(lambda share: None)
            self._keep(job, result)
        return result

    def give_way(self, long: Job[Any]) -> None:
        """For a long job under way: let the first waiting job of another kind run now."""
        with self._changed:
            job = next((other for other in self._line if type(other) is not type(long)), None)
            if job is None or self._running != long:
                return
            self._running = job
        self._run(job)
        with self._changed:
            if job not in self._wanted.values():
                self._line.pop(job, None)
            self._running = long

    def holds(self, job: Job[Any]) -> bool:
        return job in self._line

    def progress(self, job: Job[Any]) -> float:
        return self._line.get(job, 0.0)

    def ahead_of(self, job: Job[Any]) -> int:
        """Those of its own kind, and the one under way. A new job would come last."""
        with self._changed:
            if job == self._running:
                return 0
            others = takewhile(lambda other: other != job, self._line)
            ahead = {other for other in others if type(other) is type(job)}
            return len(ahead | ({self._running} & self._line.keys()))

    def _serve(self) -> None:
        torch.get_num_threads()  # in a new thread, torch's limit holds only once it is asked for
        while True:
            self._run(self._next())

    def _run(self, job: Job[Any]) -> None:
        start = time.monotonic()
        try:
            self._keep(job, job.run(self._report))
        except _Dropped:
            pass
        except Exception:
            logging.getLogger(__name__).exception("%s failed", type(job).__name__)
            self._keep(job, _FAILED)
        finally:
            spent = time.monotonic() - start
            self._seconds[type(job)] = self._seconds.get(type(job), 0) + spent

    def _next(self) -> Job[Any]:
        """The kinds share the worker's time, so that quick jobs never wait for all the slow."""
        with self._changed:
            last = self._running
            if last and last not in self._wanted.values():
                self._line.pop(last, None)
            self._running = None
            self._changed.wait_for(lambda: self._line)
            job = self._running = min(self._line, key=lambda job: self._seconds.get(type(job), 0))
            least = self._seconds.get(type(job), 0)
            self._seconds = {kind: max(0, had - least) for kind, had in self._seconds.items()}
            return job

    def _report(self, share: float) -> None:
        with self._changed:
            if self._running is None or self._running not in self._wanted.values():
                raise _Dropped
            self._line[self._running] = share

    def _keep(self, job: Job[Any], result: Any) -> None:
        with self._changed:
            self._cache[job] = result
            self._line.pop(job, None)
            self._wanted = {who: other for who, other in self._wanted.items() if other != job}
            while len(self._cache) > 1 and self.bytes_kept() > self._max_bytes:
                self._cache.popitem(last=False)
            self._changed.notify_all()

    def bytes_kept(self) -> int:
        """An array that several results share counts once."""
        with self._changed:
            sizes = {
                id(array): array.nbytes
                for job, result in self._cache.items()
                if result is not _FAILED
                for array in job.arrays(result)
            }
            return sum(sizes.values()) + _ENTRY_BYTES * len(self._cache)


JOBS = JobQueue()  # one for the whole server
