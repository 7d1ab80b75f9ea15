"""`from_pyg` on whole models, against PyG's own weights and reruns on the whole graph."""

import copy
import pickle

import pytest
import torch
from torch.nn.functional import dropout, elu
from torch_geometric.nn import GAT, BatchNorm, GATConv, GCNConv, GraphNorm, TransformerConv
from torch_geometric.utils import to_undirected

from gatviz import from_pyg
from gatviz.explain.rounding import fixed
from tests.models.test_from_pyg import close, oracle, random_input, randomised

N = 400


class Net(torch.nn.Module):
    def __init__(self, between=None, end=None):
        super().__init__()
        self.first, self.last = GATConv(5, 2, heads=2, dropout=0.5), TransformerConv(4, 3)
        self.between, self.end = between, end

    def forward(self, x, edge_index):
        x = self.hidden = elu(self.first(x, edge_index))
        if self.between:
            x = (
                self.between(x, edge_index)
                if isinstance(self.between, GCNConv)
                else self.between(x)
            )
        logits = self.last(dropout(x, 0.5, self.training), edge_index)
        return self.end(logits) if self.end else logits


class OfData(Net):
    def forward(self, data):
        return super().forward(data.x, data.edge_index).log_softmax(1)


class Undirected(Net):
    def forward(self, x, edge_index):
        return super().forward(x, to_undirected(edge_index))


MODELS = {
    "PyG's GAT": lambda: GAT(5, 4, 2, 3, heads=2, v2=True, dropout=0.5),
    "running statistics": lambda: Net(BatchNorm(4)),
    "batch statistics": lambda: Net(BatchNorm(4, track_running_stats=False)),
    "GraphNorm": lambda: Net(GraphNorm(4)),
    "a cached GCN": lambda: Net(GCNConv(4, 4, cached=True)),
    "global pooling": lambda: Net(lambda x: x + x.amax(0)),
    "a number for each node": lambda: Net(lambda x: x + torch.arange(N)[:, None] / N),
    "its own edges": Undirected,
}


def brute_force(model, x, edge_index, node):
    def run(edges):
        return copy.deepcopy(model).eval()(x, edges)[node].softmax(0).detach()

    senders, receivers = edge_index
    return run(edge_index), {
        sender: run(edge_index[:, (senders != sender) | (receivers != node)])
        for sender in senders[receivers == node].tolist()
    }


@pytest.mark.parametrize("kind", MODELS)
def test_reruns_are_those_of_the_whole_graph_and_the_model_is_left_alone(kind):
    x, edge_index = random_input(N, 1200)
    model = randomised(MODELS[kind]())
    before, without = brute_force(model, x, edge_index, 17)
    model.eval()(x, edge_index)  # which fills any cache
    model.train()
    state, seed = copy.deepcopy(model.state_dict()), torch.get_rng_state()
    attributes = [dict(vars(module)) for module in model.modules()]
    result = pickle.loads(pickle.dumps(from_pyg(model, x, edge_index, node=17)))
    assert len(without) > 1
    close((result.probabilities, result.without), (before, without))
    close(model.state_dict(), state)
    assert torch.equal(seed, torch.get_rng_state())
    for module, own in zip(model.modules(), attributes, strict=True):
        assert vars(module).keys() == own.keys() and not module._forward_pre_hooks
        assert all(vars(module)[name] is own[name] for name in own)


@pytest.mark.parametrize("kind", [Net, Undirected])
def test_every_layer_has_pygs_weights_on_the_edges_that_it_was_given(kind):
    x, edge_index = random_input(N, 1200)
    model = randomised(kind())
    result = from_pyg(model, x, edge_index, node=17)
    edges = to_undirected(edge_index) if kind is Undirected else edge_index
    model.eval()(x, edge_index)
    inputs = (model.first, x), (model.last, model.hidden.detach())
    for weights, (conv, given) in zip(result.weights, inputs, strict=True):
        expected = oracle(conv, given, edges)[0][:, 17, list(result.nodes)]
        close(weights[:, result.nodes.index(17)], expected)


def test_logits_log_probabilities_probabilities_and_a_data_agree():
    x, edge_index = random_input()
    results = []
    for make in Net, OfData, lambda: Net(end=torch.nn.Softmax(1)):
        torch.manual_seed(1)
        results.append(from_pyg(randomised(make()), x, edge_index, node=1))
    for result in results[1:]:
        close(result.without, results[0].without)


@pytest.mark.parametrize("between", [None, GCNConv(4, 4)])
def test_a_hub_is_rerun_on_its_field_and_its_lightest_senders_are_summed(between):
    x, edge_index = random_input(N, 200)
    star = torch.stack([torch.arange(1, 169), torch.zeros(168).long()])
    edge_index = torch.cat([edge_index[:, edge_index[1] != 0], star], 1)
    model, sizes = randomised(Net(between)), []
    model.register_forward_pre_hook(lambda _, args: sizes.append(len(args[0])))
    result = from_pyg(model, x, edge_index, node=0)
    assert len(result.without) == 168 and sizes.count(N) == 4
    first = result.board.graph["accounts"][0]["layers"][0]
    listed = [result.nodes[sender["row"]] for sender in first["senders"]]
    row = oracle(model.first, x, edge_index)[0][:, 0].detach()
    assert set(row.mean(0).topk(10).indices.tolist()) <= set(listed)
    assert first["rest"]["count"] == 169 - len(listed)
    assert first["rest"]["weights"][:2] == [fixed(1 - w) for w in row[:, listed].sum(1).tolist()]


def voting():
    """Each node takes the plain mean of its senders' logits. Node 0 gets (4/3, 1)."""
    conv = GATConv(2, 2, add_self_loops=False, bias=False)
    conv.lin.weight.data, conv.att_src.data = torch.eye(2), torch.zeros(1, 1, 2)
    x = torch.tensor([[0.0, 0], [4, 0], [0, 1], [0, 2]])
    return conv, x, torch.tensor([[1, 2, 3], [0, 0, 0]])


def test_the_sentences_of_a_case_with_a_closed_form():
    result = from_pyg(*voting(), names="abcd", labels=[1, 0, -1, 1], classes=["cat", "dog"])
    account = result.board.graph["accounts"][0]
    assert account["sentences"] == [
        "Node a is predicted as cat (58.3%), but its true class is dog (41.7%).",
        "The edge from b matters most: without it, cat goes from 58.3% to 18.2%, and the "
        "prediction becomes dog (81.8%).",
        "True classes of its 3 neighbours: 1 in cat, 1 in dog, 1 other.",
    ]
    assert result.node == 0 and "plain mean" in account["layers"][0]["remark"]

    conv, x, edge_index = voting()
    conv.att_src.data += 1
    result = from_pyg(conv, x, edge_index)
    assert result.probabilities is None
    assert not result.board.graph["accounts"][0]["layers"][0]["remark"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"model": Net(end=lambda x: x.mean(0))}, r"class scores.*shape \(3,\)"),
        ({"model": Net(end=lambda x: (x, x))}, "class scores.*tuple"),
        ({"model": Net(dropout)}, "training=self.training"),
        ({"model": GAT(-1, 4, 2)}, "no weights yet"),
        ({"labels": [0, 1]}, "9 class indices"),
        ({"labels": [3] * 9}, "below 3"),
        ({"labels": list("abcabcabc")}, "classes="),
        ({"classes": ["a"]}, "3 names"),
    ],
)
def test_refusals(change, message):
    x, edge_index = random_input()
    with pytest.raises((TypeError, ValueError), match=message):
        from_pyg(**{"model": Net(), "x": x.float(), "edge_index": edge_index} | change)


def test_a_cache_in_a_list_is_put_back_and_feeds_no_other_run():
    class Caching(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.conv, self.cache = GATConv(2, 2), {"edges": []}

        def forward(self, x, edge_index):
            self.cache["edges"].append(edge_index)
            return self.conv(x, torch.cat(self.cache["edges"], 1))

    model, x, edges = Caching(), torch.eye(3, 2), torch.tensor([[1, 2], [0, 0]])
    result = from_pyg(model, x, edges, node=0)
    assert model.cache == {"edges": []}
    expected = model.conv(x, edges[:, 1:])[0].softmax(0)
    torch.testing.assert_close(result.without[1].float(), expected)
