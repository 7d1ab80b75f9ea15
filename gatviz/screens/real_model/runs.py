"""The model's runs, as jobs for the server's queue."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor

from gatviz.jobs import JOBS, Job, Report
from gatviz.models.language_model import LanguageModel, Run
from gatviz.models.tokens import Tokens
from gatviz.scene.comparison import Links


@dataclass(frozen=True)
class Answer:
    question: "Question"
    on_graph: Run
    trained: Run


@dataclass(frozen=True)
class Question(Job[Answer]):
    model: LanguageModel
    tokens: Tokens
    mask: bytes | None  # (receiver, sender), a byte each; none for the model as trained

    @classmethod
    def of(cls, model: LanguageModel, tokens: Tokens, links: Links) -> "Question":
        """Drawings that give the same mask give equal questions."""
        mask, complete = links.mask(), torch.ones(links.n, links.n, dtype=torch.bool)
        if model.causal:
            mask, complete = mask.tril(), complete.tril()
        return cls(model, tokens, None if mask.equal(complete) else mask.numpy().tobytes())

    @property
    def as_trained(self) -> "Question":
        return Question(self.model, self.tokens, None)

    def run(self, report: Report) -> Answer:
        if self.mask is None:
            trained = self.model.run(self.tokens)
            return Answer(self, trained, trained)
        trained = JOBS.run_inside(self.as_trained).trained
        mask = torch.frombuffer(bytearray(self.mask), dtype=torch.bool).view_as(trained.mask)
        return Answer(self, self.model.run(self.tokens, mask), trained)

    def arrays(self, result: Answer) -> Iterator[Tensor]:
        for run in (result.on_graph, result.trained):
            for seen in run.attentions:
                yield from (t for t in (seen.weights, seen.scores, seen.values) if t is not None)
            if run.prediction:
                yield run.prediction.logits
