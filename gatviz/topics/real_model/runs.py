"""The model runs for one visitor at a time, so that it never takes more than one core."""

from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock

from gatviz.models.language_model import LanguageModel, Run
from gatviz.models.tokens import Tokens
from gatviz.scene.comparison import Links

MAX_BYTES = 24_000_000  # of results in the cache


@dataclass(frozen=True)
class Question:
    model: LanguageModel
    tokens: Tokens
    edges: frozenset[tuple[int, int]] | None  # (sender, receiver); none for the model as trained

    @classmethod
    def of(cls, model: LanguageModel, tokens: Tokens, links: Links) -> "Question":
        """Drawings that give the same mask give equal questions."""
        pairs = zip(links.senders.tolist(), links.receivers.tolist(), strict=True)
        edges = frozenset((u, v) for u, v in pairs if u < v or (u > v and not model.causal))
        complete = len(edges) == links.n * (links.n - 1) // (2 if model.causal else 1)
        return cls(model, tokens, None if complete else edges)

    def run(self) -> Run:
        if self.edges is None:
            return self.model.run(self.tokens)
        links = Links.of(len(self.tokens.ids), list(self.edges), directed=True, self_loops=True)
        return self.model.run(self.tokens, links.mask())

    @property
    def as_trained(self) -> "Question":
        return Question(self.model, self.tokens, None)


@dataclass(frozen=True)
class Answer:
    question: Question
    on_graph: Run
    trained: Run


class RunQueue:
    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._max_bytes = max_bytes
        self._lock = Lock()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="model")
        self._pending: dict[Question, Future[Answer]] = {}
        self._wanted: dict[str, Question] = {}  # by visitor, while it is pending
        self._cache: OrderedDict[Question, Run] = OrderedDict()  # least recently used first

    def submit(self, question: Question, visitor: str) -> Future[Answer]:
        """Join the run for this question, or add one. It replaces the visitor's waiting one."""
        with self._lock:
            older = self._wanted.pop(visitor, question)
            unwanted = older != question and older not in self._wanted.values()
            if unwanted and self._pending[older].cancel():
                del self._pending[older]
            on_graph, trained = self._cached(question), self._cached(question.as_trained)
            if on_graph and trained:
                done: Future[Answer] = Future()
                done.set_result(Answer(question, on_graph, trained))
                return done
            if question not in self._pending:
                self._pending[question] = self._worker.submit(self._answer, question)
            self._wanted[visitor] = question
            return self._pending[question]

    def _answer(self, question: Question) -> Answer:
        try:
            trained = self._run(question.as_trained)
            return Answer(question, self._run(question), trained)
        finally:
            with self._lock:
                del self._pending[question]
                self._wanted = {who: what for who, what in self._wanted.items() if what != question}

    def _run(self, question: Question) -> Run:
        with self._lock:
            run = self._cached(question)
        run = run or question.run()
        with self._lock:
            self._cache[question] = run
            while sum(map(_size, self._cache.values())) > self._max_bytes:
                self._cache.popitem(last=False)
        return run

    def _cached(self, question: Question) -> Run | None:
        if question in self._cache:
            self._cache.move_to_end(question)
        return self._cache.get(question)


def _size(run: Run) -> int:
    logits = run.prediction.logits.nbytes if run.prediction else 0
    return run.scores.nbytes + run.values.nbytes + logits
