"""GATLayer's sparse and dense paths, against PyTorch Geometric and against each other."""

import copy
import io
import math

import numpy as np
import pytest
import torch
from torch.nn.functional import cross_entropy, elu
from torch_geometric.nn import GATConv

from gatviz import GATLayer, adj_from_edgelist
from gatviz.layers.message_passing import BATCH_EDGES
from tests.layers.tools import assert_all_near, gradients, raises, random_mask, randomised, seeded
from tests.scenes import assert_near, normal

N, FEATURES, HEADS, CHANNELS, SLOPE, ISOLATED = 9, 5, 3, 4, 0.3, 4
X = normal(N, FEATURES).requires_grad_()
MASK = random_mask(N, N)  # directed, with some self-loops
MASK[ISOLATED] = MASK[:, ISOLATED] = False


@pytest.fixture(params=["sparse", "dense"])
def stored(request):
    return torch.Tensor.to_sparse if request.param == "sparse" else torch.Tensor.to_dense


def new_layer(**options):
    options = {"heads": HEADS, "negative_slope": SLOPE, **options}
    return randomised(GATLayer(FEATURES, CHANNELS, **options, generator=seeded()))


def by_pyg(layer, x, mask):
    """GATConv run on the layer's own parameters, so that its gradients flow back to them."""
    conv = GATConv(
        *(FEATURES, CHANNELS, layer.heads, layer.concat, layer.negative_slope),
        add_self_loops=False,
        bias=layer.bias is not None,
    )
    receiver, sender = layer.a[None].chunk(2, dim=-1)
    state = {"lin.weight": layer.W.mT.flatten(0, 1), "att_dst": receiver, "att_src": sender}
    if layer.bias is not None:
        state["bias"] = layer.bias
    return torch.func.functional_call(conv, state, (x, mask.T.nonzero().T), strict=True)


def with_gradients(output, layer, x=X):
    return [output, *gradients(output, [x, *layer.parameters()])]


def assert_matches_pyg(layer, x, adj, mask, within=1e-12):
    expected = with_gradients(by_pyg(layer, x, mask), layer, x)
    assert_all_near(with_gradients(layer(x, adj), layer, x), expected, within)


@pytest.mark.parametrize("concat", [True, False])
@pytest.mark.parametrize("options", [{}, {"heads": 1}, {"bias": False}, {"negative_slope": 0}])
def test_output_and_gradients_match_pyg(stored, concat, options):
    assert_matches_pyg(new_layer(concat=concat, **options), X, stored(MASK), MASK)


def test_second_derivatives_match_pyg(stored):
    layer = new_layer()

    def of_gradient_penalty(output):
        (slope,) = gradients(output, X, create_graph=True)
        return torch.autograd.grad(slope.square().mean(), [X, layer.W, layer.a])

    expected = of_gradient_penalty(by_pyg(layer, X, MASK))
    assert_all_near(of_gradient_penalty(layer(X, stored(MASK))), expected)


def test_more_edges_than_one_batch_of_messages():
    n = math.isqrt(6 * BATCH_EDGES)
    x, mask = normal(n, FEATURES).requires_grad_(), random_mask(n, n)
    assert mask.sum() > 2 * BATCH_EDGES
    assert_matches_pyg(new_layer(), x, mask.to_sparse(), mask)


def test_the_sparse_path_builds_no_matrix_of_all_pairs():
    n = 300_000  # n × n would take 360 GB
    layer, x = randomised(GATLayer(1, 1, bias=False)), normal(n, 1)
    output = layer(x, adj_from_edgelist([n - 1], [0], symmetric=False))
    output.sum().backward()
    assert_near(output[0], x[-1] @ layer.W[0])
    assert_near(layer.W.grad.flatten(), x[-1])


def test_huge_scores(stored):
    layer = new_layer()
    with torch.no_grad():
        layer.a *= 1e6
    scores = layer.trace(X, MASK).masked.amax(dim=-1)
    assert scores.max() > 1e5 and scores[scores.isfinite()].min() < -1e4
    assert_matches_pyg(layer, X, stored(MASK), MASK)


@pytest.mark.parametrize("concat", [True, False])
def test_an_isolated_node_outputs_the_bias(stored, concat):
    layer = new_layer(concat=concat)
    assert torch.equal(layer(X, stored(MASK))[ISOLATED], layer.bias)


@pytest.mark.parametrize("n", [N, 1, 0])
@pytest.mark.parametrize("options", [{}, {"concat": False}, {"dropout": 0.5}])
def test_without_edges_only_the_bias_counts(stored, n, options):
    layer, x = new_layer(**options), normal(n, FEATURES).requires_grad_()
    output = layer(x, stored(torch.zeros(n, n)))
    assert torch.equal(output, layer.bias.expand(n, -1))
    assert not any(gradient.any() for gradient in gradients(output, [x, layer.W, layer.a]))


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.int64, torch.bool])
def test_any_non_zero_entry_is_one_edge(stored, dtype):
    entries = torch.where(random_mask(N, N, seed=1), -3, 2) * MASK
    assert_matches_pyg(new_layer(), X, stored(entries.to(dtype)), MASK)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bool])
def test_shuffled_and_repeated_entries_and_stored_zeros(stored, dtype):
    pairs = torch.cat([MASK.nonzero(), MASK.nonzero()[:7], (~MASK).nonzero()[::3]])
    pairs = pairs[torch.randperm(len(pairs), generator=seeded())].T
    adj = torch.sparse_coo_tensor(pairs, MASK[*pairs].to(dtype), (N, N), check_invariants=True)
    layer = new_layer()
    assert_matches_pyg(layer, X, stored(adj), MASK)
    assert torch.equal(layer.trace(X, adj).weights[0] > 0, MASK)


def test_repeated_entries_that_cancel_are_no_edge():
    adj = torch.sparse_coo_tensor([[0, 0], [1, 1]], [2, -2], (N, N), check_invariants=True)
    layer = new_layer()
    assert torch.equal(layer(X, adj)[0], layer.bias)


def test_an_adjacency_sparse_in_its_rows_only():
    assert_matches_pyg(new_layer(), X, MASK.double().to_sparse(sparse_dim=1), MASK)


def test_the_trace_holds_each_stage(stored):
    layer = new_layer(dropout=0.5)
    trace = layer.trace(X, stored(MASK), generator=seeded())
    head, receiver, sender = 2, *MASK.nonzero()[3]
    pair = torch.cat([X[receiver] @ layer.W[head], X[sender] @ layer.W[head]])
    raw = layer.a[head] @ pair
    assert_near(trace.values, X @ layer.W)
    assert_near(trace.scores[head, receiver, sender], max(raw, SLOPE * raw))
    assert_near(trace.weights.sum(dim=-1), MASK.any(dim=-1).expand(HEADS, N))
    assert_near(trace.head_outputs, trace.kept @ trace.values)
    assert_near(trace.output, torch.cat([*trace.head_outputs], dim=1) + layer.bias)


def test_one_generator_drops_the_same_weights_on_both_paths():
    layer = new_layer(dropout=0.4)
    sparse, dense = (layer(X, adj, generator=seeded()) for adj in (MASK.to_sparse(), MASK))
    assert not torch.allclose(dense, layer(X, MASK, generator=seeded(1)))
    assert_all_near(with_gradients(sparse, layer), with_gradients(dense, layer))


def test_dropout_fells_its_share_and_scales_up_the_rest():
    layer = new_layer(dropout=0.25)
    trace = layer.trace(normal(60, FEATURES), torch.ones(60, 60), generator=seeded())
    fell = trace.kept == 0
    assert fell.double().mean().item() == pytest.approx(0.25, abs=0.02)
    assert not torch.equal(fell[0], fell[1])
    assert_near(trace.kept[~fell], trace.weights[~fell] / 0.75)


def test_full_dropout_leaves_the_bias(stored):
    layer = new_layer(dropout=1)
    assert torch.equal(layer(X, stored(MASK)), layer.bias.expand(N, -1))


def test_nothing_falls_in_eval_mode(stored):
    assert_matches_pyg(new_layer(dropout=0.9).eval(), X, stored(MASK), MASK)


def test_the_global_random_state_is_used_only_without_a_generator(stored):
    before = torch.get_rng_state()
    layer = new_layer(dropout=0.5)
    layer(X, stored(MASK), generator=seeded())
    assert torch.equal(torch.get_rng_state(), before)
    layer(X, stored(MASK))
    assert not torch.equal(torch.get_rng_state(), before)


def test_initial_parameters_are_glorot_and_repeatable():
    layer, twin = (GATLayer(30, 20, heads=8, generator=seeded()) for _ in range(2))
    assert_all_near(layer.parameters(), twin.parameters(), within=0)
    for parameter, one_head in ((layer.W, (30, 20)), (layer.a, (40, 1))):
        glorot = torch.nn.init.xavier_uniform_(torch.empty(one_head), generator=seeded())
        assert parameter.std().item() == pytest.approx(glorot.std().item(), rel=0.15)
    assert not layer.bias.any()


def test_two_layers_learn_to_label_unseen_nodes(stored):
    labels = torch.arange(60) % 2
    chance = torch.where(labels[:, None] == labels, 0.3, 0.01)
    adj = stored((torch.rand(60, 60, generator=seeded()) < chance) | torch.eye(60).bool())
    x = (normal(60, 4) + labels[:, None] - 0.5).float()
    first = GATLayer(4, 4, heads=2, generator=seeded(1))
    second = GATLayer(8, 2, heads=2, concat=False, generator=seeded(2))
    optimiser = torch.optim.SGD([*first.parameters(), *second.parameters()], lr=0.3)
    losses = []
    for _ in range(40):
        logits = second(elu(first(x, adj)), adj)
        losses.append(cross_entropy(logits[:20], labels[:20]))
        optimiser.zero_grad()
        losses[-1].backward()
        optimiser.step()
    assert losses[-1] < losses[0] / 5
    assert (logits.argmax(dim=1) == labels)[20:].double().mean() > 0.9


def test_copies_and_saved_states_give_the_same_output(stored):
    layer, file = new_layer(), io.BytesIO()
    expected = layer(X, stored(MASK))
    torch.save(layer.state_dict(), file)
    file.seek(0)
    loaded = GATLayer(FEATURES, CHANNELS, HEADS, negative_slope=SLOPE).double()
    loaded.load_state_dict(torch.load(file))
    assert list(loaded.state_dict()) == ["W", "a", "bias"]
    for twin in (loaded, copy.deepcopy(layer)):
        assert torch.equal(twin(X, stored(MASK)), expected)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("dropout", [0, 0.5])
def test_autocast(stored, dtype, dropout):
    layer, x = new_layer(dropout=dropout).float(), X.float()
    exact = layer(x, stored(MASK), generator=seeded())
    with torch.autocast("cpu"):
        rough = layer(x.to(dtype), stored(MASK), generator=seeded())
    assert_all_near(with_gradients(rough, layer), with_gradients(exact, layer), within=0.3)


def test_autocast_does_not_lose_the_small_messages_of_a_hub():
    leaves = range(1, 3000)
    layer, x = GATLayer(1, 1, generator=seeded()), torch.ones(3000, 1)
    with torch.autocast("cpu"):
        output = layer(x, adj_from_edgelist(leaves, [0] * len(leaves)))
    assert output[0].item() == pytest.approx(layer.W.item(), rel=0.01)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"in_features": 0}, ValueError, "expected in_features to be at least 1, got 0"),
        ({"out_features": 2.0}, TypeError, "expected out_features to be a whole number, got 2.0"),
        ({"heads": True}, TypeError, "expected heads to be a whole number, got True"),
        ({"concat": 0.6}, TypeError, "expected concat to be True or False, got 0.6"),
        ({"bias": "no"}, TypeError, "expected bias to be True or False, got 'no'"),
        ({"dropout": 1.5}, ValueError, "expected dropout from 0 to 1, got 1.5"),
        ({"dropout": "0.5"}, ValueError, "expected dropout from 0 to 1, got '0.5'"),
        (
            {"negative_slope": math.nan},
            ValueError,
            "expected negative_slope to be a number, got nan",
        ),
    ],
)
def test_wrong_arguments(options, error, message):
    with raises(error, message):
        GATLayer(**{"in_features": 2, "out_features": 2, **options})


def test_numpy_scalars_as_arguments():
    sizes = np.array([FEATURES, CHANNELS, HEADS])
    layer = randomised(GATLayer(*sizes, concat=np.False_, negative_slope=np.float32(0.5)))
    assert_near(layer(X, MASK.to_sparse()), new_layer(concat=False, negative_slope=0.5)(X, MASK))


@pytest.mark.parametrize("method", ["forward", "trace"])
@pytest.mark.parametrize(
    ("x", "adj", "error", "message"),
    [
        (np.ones((9, 5)), MASK, TypeError, "expected x to be a tensor, got ndarray"),
        (X.T, MASK, ValueError, "expected x of shape (nodes, 5), got (5, 9)"),
        (X[None], MASK, ValueError, "expected x of shape (nodes, 5), got (1, 9, 5)"),
        (X[0], MASK, ValueError, "expected x of shape (nodes, 5), got (5,)"),
        (
            X.float(),
            MASK,
            TypeError,
            "expected x of the layer's dtype, torch.float64, got torch.float32",
        ),
        (X, np.eye(9), TypeError, "expected adj to be a dense or sparse COO tensor, got ndarray"),
        (X, torch.ones(2, 20), ValueError, "expected adj of shape (9, 9), got (2, 20)"),
        (X[:8], MASK.to_sparse(), ValueError, "expected adj of shape (8, 8), got (9, 9)"),
    ],
)
def test_wrong_inputs(method, x, adj, error, message):
    with raises(error, message):
        getattr(new_layer(), method)(x, adj)


@pytest.mark.filterwarnings("ignore:Sparse CSR tensor support is in beta")
def test_another_sparse_layout_is_named():
    with raises(TypeError, "expected adj to be a dense or sparse COO tensor, got torch.sparse_csr"):
        new_layer()(X, MASK.to_sparse_csr())


@pytest.mark.parametrize("stored", [torch.Tensor.to_dense, torch.Tensor.to_sparse])
@pytest.mark.parametrize("blocked", [-math.inf, torch.finfo().min, -1e9, -1e4])
def test_an_additive_mask_is_refused(blocked, stored):
    layer = GATLayer(FEATURES, CHANNELS).double()
    with pytest.raises(ValueError, match=r"complement graph; pass `mask == 0`"):
        layer(X, stored(torch.where(MASK, 0.0, blocked)))
    assert_near(layer(X, stored(MASK * -2.0)), layer(X, MASK))  # negative weights are still edges


@pytest.mark.parametrize("dropout", [0, 0.5])
@pytest.mark.parametrize("number", [math.nan, math.inf])
@pytest.mark.parametrize("node", [0, ISOLATED])
def test_a_nan_spoils_only_the_nodes_that_score_it(stored, node, number, dropout):
    layer, x = new_layer(dropout=dropout), X.detach().clone()
    x[node] = number
    spoilt = MASK[:, node].clone()
    spoilt[node] = MASK[node].any()
    output = layer(x, stored(MASK), generator=seeded())
    assert output[spoilt].isnan().all()
    assert_near(output[~spoilt], layer(X, stored(MASK), generator=seeded())[~spoilt])


def test_a_nan_spoils_no_gradient_in_another_component(stored):
    layer, x = new_layer(), torch.cat([X, X + math.nan])
    output = layer(x, stored(torch.block_diag(MASK, MASK)))[:N]
    assert_all_near(gradients(output, [x])[0][:N], gradients(layer(X, MASK), [X])[0])
