"""Each scoring rule, dense and neighbour by neighbour, against PyTorch Geometric."""

import networkx as nx
import pytest
import torch
from torch_geometric.nn import GATConv, GATv2Conv, TransformerConv

from gatviz.layers.message_passing import edge_softmax, sum_messages
from gatviz.scene.comparison import Links, compare_random
from gatviz.scene.model import Settings
from gatviz.scene.parameters import Parameters
from tests.scenes import assert_near, normal

N, FEATURES, HEADS, CHANNELS, SLOPE = 9, 5, 3, 4, 0.3


def oracle(rule, parameters):
    def linear(name):
        return parameters[name].mT.flatten(0, 1)

    sizes = (FEATURES, CHANNELS, HEADS)
    options = {"negative_slope": SLOPE, "add_self_loops": False, "bias": False}
    if rule == "dot":
        conv = TransformerConv(*sizes, root_weight=False, bias=False)
        names = {"lin_query": "W_Q", "lin_key": "W_K", "lin_value": "W_V"}
        state = {f"{theirs}.weight": linear(ours) for theirs, ours in names.items()}
    elif rule == "gat":
        conv = GATConv(*sizes, **options)
        receiver, sender = parameters["a"][None].chunk(2, dim=-1)
        state = {"lin.weight": linear("W"), "att_dst": receiver, "att_src": sender}
    else:
        conv = GATv2Conv(*sizes, **options)
        state = {"lin_l.weight": linear("W_s"), "lin_r.weight": linear("W_r")}
        state["att"] = parameters["a"][None]
    assert not conv.double().load_state_dict(state, strict=False).unexpected_keys
    return conv


@pytest.mark.parametrize("rule", ["dot", "gat", "gatv2"])
@pytest.mark.parametrize("self_loops", [True, False])
def test_rule_matches_pyg(rule, self_loops):
    edges = list(nx.gnm_random_graph(N - 1, 20, seed=1, directed=True).edges)  # one node isolated
    links = Links.of(N, edges, directed=True, self_loops=self_loops)
    settings = Settings(
        gat_rule=rule, transformer_rule=rule, feature_size=FEATURES, head_size=CHANNELS, slope=SLOPE
    )
    sides = compare_random(links, normal(N, FEATURES), Parameters(settings), range(HEADS))
    scoring = sides.scorings[0]
    conv = oracle(rule, scoring.parameters)

    def expected(pairs):
        output = conv(scoring.features, torch.tensor(pairs).T).detach()
        return output.view(N, HEADS, CHANNELS).transpose(0, 1)

    on_the_graph = expected(edges + [(i, i) for i in range(N)] * self_loops)
    assert_near(sides.gat.output, on_the_graph)
    assert_near(sides.transformer.output, expected([(i, j) for i in range(N) for j in range(N)]))

    weights = edge_softmax(scoring.scores[:, links.receivers, links.senders].T, links.receivers, N)
    local = sum_messages(weights, scoring.values.transpose(0, 1), links.receivers, links.senders)
    assert_near(local.transpose(0, 1), on_the_graph)
