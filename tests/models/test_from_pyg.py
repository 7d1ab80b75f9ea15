import copy
import pickle
import subprocess
import sys

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
import torch
import torch_geometric
from torch_geometric.data import Batch, Data, HeteroData
from torch_geometric.nn import GATConv, GATv2Conv, GCNConv, TransformerConv
from torch_geometric.utils import to_networkx

import gatviz
from gatviz import compare, from_pyg, read_scene

LAYERS = {
    "GAT": lambda: GATConv(5, 3, heads=2, negative_slope=0.4, dropout=0.5),
    "GAT without loops": lambda: GATConv(5, 20, heads=11, add_self_loops=False),
    "GAT with two W": lambda: GATConv((5, 5), 3, heads=2, negative_slope=-1.5),
    "GATv2": lambda: GATv2Conv(5, 3, heads=3, negative_slope=0.05),
    "GATv2 shared": lambda: GATv2Conv(5, 1, share_weights=True, add_self_loops=False, bias=False),
    "Transformer": lambda: TransformerConv(5, 3, heads=2, root_weight=False),
}


def random_input(n=9, edges=25, seed=0):
    """Directed, with a self-loop, and a last node that no edge reaches."""
    torch.manual_seed(seed)
    edge_index = torch.cat([torch.randint(n - 1, (2, edges)), torch.ones(2, 1).long()], dim=1)
    return torch.randn(n, 5, dtype=torch.float64), edge_index.unique(dim=1)


def randomised(conv):
    for parameter in conv.double().parameters():
        torch.nn.init.normal_(parameter)
    return conv


def oracle(conv, x, edge_index):
    """PyG's weights as (head, receiver, sender), and its heads' outputs before the bias."""
    output, (edges, alpha) = copy.deepcopy(conv).eval()(
        x, edge_index, return_attention_weights=True
    )
    weights = torch.zeros(conv.heads, len(x), len(x), dtype=x.dtype)
    weights[:, edges[1], edges[0]] = alpha.T
    output = output if getattr(conv, "bias", None) is None else output - conv.bias
    return weights, output.unflatten(1, (conv.heads, -1)).transpose(0, 1)


def close(ours, theirs):
    torch.testing.assert_close(ours, theirs, atol=1e-11, rtol=0)


@pytest.mark.parametrize("kind", LAYERS)
def test_both_sides_match_pyg_and_the_layer_is_left_alone(kind):
    x, edge_index = random_input()
    conv = randomised(LAYERS[kind]())
    before, state = copy.deepcopy(conv.state_dict()), torch.get_rng_state()
    result = pickle.loads(pickle.dumps(from_pyg(conv, x, edge_index)))
    assert conv.training and torch.equal(state, torch.get_rng_state())
    close(conv.state_dict(), before)
    complete = torch.ones(9, 9).nonzero().T
    for trace, edges in (result.gat, edge_index), (result.transformer, complete):
        close((trace.weights, trace.output), oracle(conv, x, edges))
    assert result.html().count('"cells":') == 2 * conv.heads


@pytest.mark.parametrize("kind", ["GAT", "GATv2 shared", "Transformer"])
@pytest.mark.parametrize("seed", range(3))
def test_a_row_of_a_neighbourhood_is_exact_unless_it_is_marked(kind, seed):
    x, edge_index = random_input(300, 2400, seed)
    conv = randomised(LAYERS[kind]())
    result = from_pyg(conv, x, edge_index, node=17)
    weights, outputs = oracle(conv, x, edge_index)
    nodes = list(result.nodes)
    outside = {v for u, v in edge_index.T.tolist() if v in nodes and u not in nodes}
    assert len(nodes) == 40 and set(result.cut) == outside and 17 not in outside
    exact = [node for node in nodes if node not in outside]
    rows = [nodes.index(node) for node in exact]
    assert len(exact) > 1
    close(result.gat.weights[:, rows], weights[:, exact][:, :, nodes])
    close(result.gat.output[:, rows], outputs[:, exact])


def test_a_hub_is_shown_whole_up_to_the_limit():
    x, conv = torch.zeros(200, 5), GATConv(5, 1)
    star = torch.stack([torch.arange(1, 200), torch.zeros(199).long()])
    assert len(from_pyg(conv, x, star[:, :149], node=0).nodes) == 150
    assert from_pyg(conv, x.to_sparse(), star, node=torch.tensor(7)).nodes == (7,)
    assert len(from_pyg(conv, x, star, node=0).nodes) == 200
    larger = torch.stack([torch.arange(1, 1001), torch.zeros(1000).long()])
    with pytest.raises(ValueError, match=r"node 0 reads 1,000 others.*choose a node"):
        from_pyg(conv, torch.zeros(1001, 5), larger, node=0)
    for call in (lambda: from_pyg(conv, x, star)), (lambda: compare(Data(x, star))):
        with pytest.raises(ValueError, match="pass node="):
            call()


class Changed(GATConv):
    def message(self, x_j, alpha):
        return x_j


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"conv": GCNConv(5, 2)}, "got GCNConv"),
        ({"conv": Changed(5, 2)}, "replaces the message"),
        ({"conv": GATConv(5, 2, edge_dim=1)}, "edge features"),
        ({"conv": GATConv(5, 2, flow="target_to_source")}, "flow"),
        ({"conv": GATv2Conv(5, 2, aggr="max")}, "aggr"),
        ({"conv": GATConv(-1, 2)}, "no weights yet"),
        ({"conv": GATConv(8, 2)}, "8 features.*got 5"),
        ({"x": (torch.zeros(9, 5),) * 2}, "Bipartite"),
        ({"x": torch.full((9, 5), torch.nan)}, "NaN"),
        ({"edge_index": torch.tensor([[0, 0], [1, 1]])}, "repeated edges.*0 → 1 occurs 2"),
        ({"edge_index": torch.tensor([[0], [9]])}, "names node 9"),
        ({"edge_index": torch.zeros(3, 2).long()}, r"shape \(3, 2\)"),
        ({"edge_index": torch.eye(9).to_sparse()}, "sparse matrix"),
        ({"node": -1}, "from 0 to 8"),
        ({"node": 1.5}, "one index"),
        ({"names": "abc"}, "9 names"),
    ],
)
def test_refusals(change, message):
    x, edge_index = random_input()
    with pytest.raises((TypeError, ValueError), match=message):
        from_pyg(**{"conv": GATConv(5, 2), "x": x, "edge_index": edge_index} | change)


def test_a_repeated_self_loop_counts_once_where_the_layer_adds_its_own():
    x, loops = random_input()[0], torch.tensor([[1, 1, 0], [1, 1, 1]])
    conv = randomised(GATConv(5, 2))
    close(from_pyg(conv, x, loops).gat.weights, oracle(conv, x, loops)[0])


def test_save_keeps_one_head_or_says_why_not(tmp_path):
    (x, edge_index), file = random_input(), tmp_path / "scene.json"
    result = from_pyg(LAYERS["Transformer"](), x, edge_index, names=list("abcdefghi"))
    with pytest.raises(ValueError, match=r"got 2.*head=0"):
        result.save(file)
    result.save(file, head=1)
    opened = read_scene(file)
    assert opened.nodes == tuple("abcdefghi")
    close(opened.gat.output, result.gat.output[1:])
    close(opened.transformer.output, result.transformer.output[1:])
    with pytest.raises(ValueError, match="holds numbers up to"):
        from_pyg(LAYERS["Transformer"](), x * 1e5, edge_index).save(tmp_path / "large", head=0)
    with pytest.raises(ValueError, match="names by node index"):
        from_pyg(LAYERS["Transformer"](), x, edge_index, names={"a": 0})
    with pytest.raises(ValueError, match="16 channels a head, and this has 20"):
        from_pyg(GATConv(5, 20), x, edge_index).save(file)


def test_compare_uses_the_features_of_a_data(tmp_path):
    x, edge_index = random_input()
    data = Data(x, edge_index)
    result = compare(data, heads=2, self_loops=False)
    assert result.gat.weights[0].T.nonzero().T.tolist() == edge_index.tolist()
    # Identity features pick out W itself, and the values are linear in the features.
    w = compare(nx.empty_graph(5), features=np.eye(5), heads=2).gat.values
    close(result.gat.values, x @ w)

    graph = to_networkx(data, node_attrs=["x"])
    for features in "x", x, pd.DataFrame(x.numpy()).iloc[::-1]:
        again = compare(graph, features=features, heads=2, self_loops=False)
        close(again.gat.output, result.gat.output)
    with pytest.warns(UserWarning, match='features="x"'):
        compare(graph)

    result.save(tmp_path / "scene.json")
    close(read_scene(tmp_path / "scene.json").transformer.output, result.transformer.output)


def test_compare_takes_wide_features_and_a_neighbourhood(tmp_path):
    edge_index = random_input(140, 900)[1]
    data = Data(torch.randn(140, 40), edge_index)
    whole, part = compare(data), compare(data, node=3)
    close(part.gat.output[:, part.nodes.index(3)], whole.gat.output[:, 3])
    with pytest.raises(ValueError, match="16 features a node"):
        part.save(tmp_path / "scene.json")
    shared = compare(data, node=3, gat_rule="dot")
    shared.save(tmp_path / "scene.json")
    close(read_scene(tmp_path / "scene.json").gat.output, shared.gat.output)
    with pytest.raises(TypeError, match="to_homogeneous"):
        compare(HeteroData())


@pytest.mark.parametrize(
    "kind", [list, np.array, torch.tensor, pd.DataFrame, scipy.sparse.csr_array]
)
def test_the_conversions_that_a_bare_matrix_is_told_do_as_they_say(kind):
    rows = [[False, True, False], [False, False, False], [False, False, True]]
    matrix, mask = kind(rows), torch.tensor(rows)
    with pytest.raises(TypeError) as refusal:
        compare(matrix)
    calls, names = str(refusal.value).split("`")[1::2], {"A": matrix, "gatviz": gatviz}
    as_edges, as_mask = (eval(call, globals(), names) for call in calls)
    assert torch.equal(as_edges.gat.weights[0] > 0, mask.T)
    assert torch.equal(as_mask.gat.weights[0] > 0, mask)


def test_a_batch_is_not_taken_for_one_graph():
    graphs = [Data(torch.eye(2), torch.tensor([[0], [1]])) for _ in range(3)]
    batch = Batch.from_data_list(graphs)
    with pytest.raises(ValueError, match="a Batch of 3") as refusal:
        compare(batch)
    advised = [
        eval(code, globals(), {"batch": batch}) for code in str(refusal.value).split("`")[1::2]
    ]
    assert [len(compare(data).nodes) for data in advised] == [2, 6]
    assert compare(batch, node=3).nodes == (2, 3)
    assert compare(Batch.from_data_list(graphs[:1])).nodes == (0, 1)


def test_the_conversion_that_an_edge_index_is_told_does_as_it_says():
    edge_index = torch.tensor([[0, 0, 1], [1, 2, 2]])
    with pytest.raises(TypeError) as refusal:
        compare(edge_index)
    names = {"torch_geometric": torch_geometric, "edge_index": edge_index, "n": 3}
    data = eval(str(refusal.value).split("`")[1], globals(), names)
    assert torch.equal(compare(data).gat.weights[0] > 0, torch.ones(3, 3).tril().bool())


def test_a_result_too_large_for_the_board_says_what_to_do():
    result = compare(nx.path_graph(151))
    assert "ego_graph" in result._repr_html_()
    with pytest.raises(ValueError, match="holds 150 nodes, and this has 151"):
        result.html()


def test_the_library_needs_no_pyg():
    script = (
        "import sys; sys.modules['torch_geometric'] = None; import gatviz, networkx; "
        "gatviz.from_pyg; print(gatviz.compare(networkx.path_graph(3)).html()[:15])"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"<!doctype html>"
