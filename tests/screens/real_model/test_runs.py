import torch

from gatviz.models.language_model import Run
from gatviz.models.tokens import Tokens
from gatviz.scene.comparison import Links
from gatviz.screens.real_model.runs import Question

TOKENS = Tokens((5, 6, 7), ("a", "b", "c"), ())


class CountingModel:
    causal = False
    runs = 0

    def run(self, tokens, mask=None):
        self.runs += 1
        mask = torch.ones(3, 3, dtype=torch.bool) if mask is None else mask
        return Run([], mask, None)

    def asked(self, *edges):
        return Question.of(self, TOKENS, Links.of(3, edges, directed=True, self_loops=True))


def test_graphs_on_one_text_share_its_run_as_trained():
    model = CountingModel()
    first, second = (model.asked(edge).run(print) for edge in [(0, 1), (1, 2)])
    assert second.on_graph.mask.int().tolist() == [[1, 0, 0], [0, 1, 0], [0, 1, 1]]
    assert first.trained is second.trained
    assert model.runs == 3


def test_to_a_causal_model_edges_from_later_tokens_make_no_new_question():
    model = CountingModel()
    model.causal = True
    assert model.asked((0, 1), (2, 0)) == model.asked((0, 1))
    assert model.asked((0, 1), (0, 2), (1, 2)) == model.asked().as_trained
