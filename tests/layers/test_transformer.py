"""TransformerLayer against torch's TransformerEncoderLayer."""

import numpy as np
import pytest
import torch
from torch import nn

from gatviz import TransformerLayer
from tests.layers.tools import assert_all_near, gradients, raises, random_mask, randomised, seeded
from tests.scenes import assert_near, normal

BATCH, N, WIDTH, HEADS, D_FF = 2, 5, 6, 2, 7  # as many heads as items: a mix-up would broadcast
X = normal(BATCH, N, WIDTH).requires_grad_()
MASKS = random_mask(BATCH, N, N) | torch.eye(N).bool()


def new_layer(**options):
    return randomised(TransformerLayer(WIDTH, HEADS, D_FF, **options, generator=seeded()))


def by_torch(layer, x, mask):
    """torch's encoder run on the layer's own parameters, so that gradients flow back to them."""
    encoder = nn.TransformerEncoderLayer(
        WIDTH, HEADS, D_FF, dropout=0, batch_first=True, norm_first=layer.norm_first
    )
    projections = layer.query, layer.key, layer.value
    state = {name: value for name, value in layer.named_parameters() if name.startswith("norm")}
    state["self_attn.in_proj_weight"] = torch.cat([p.W.mT.flatten(0, 1) for p in projections])
    state["self_attn.in_proj_bias"] = torch.cat([p.b.flatten() for p in projections])
    affines = {"self_attn.out_proj": layer.out, "linear1": layer.mlp_in, "linear2": layer.mlp_out}
    for name, affine in affines.items():
        state |= {f"{name}.weight": affine.W.T, f"{name}.bias": affine.b}
    if mask is not None:  # torch marks what is blocked, and wants a batch's masks for each head
        mask = ~mask if mask.ndim == 2 else ~mask.repeat_interleave(HEADS, dim=0)
    return torch.func.functional_call(encoder, state, (x, mask), strict=True)


def with_gradients(output, layer):
    return [output, *gradients(output, [X, *layer.parameters()])]


@pytest.mark.parametrize("norm_first", [False, True])
@pytest.mark.parametrize(
    ("items", "mask"),
    [(0, None), (0, MASKS[0]), (..., None), (..., MASKS[0]), (..., MASKS)],
    ids=["single", "single masked", "batch", "batch, one mask", "batch, a mask each"],
)
def test_output_and_gradients_match_torch(norm_first, items, mask):
    layer = new_layer(norm_first=norm_first)
    expected = with_gradients(by_torch(layer, X[items], mask), layer)
    assert_all_near(with_gradients(layer(X[items], mask), layer), expected)


def test_a_node_with_nobody_to_read_gets_the_output_bias():
    layer, mask = new_layer(), MASKS[0].clone()
    mask[3] = False
    trace = layer.trace(X[0], mask)
    assert torch.equal(trace.attended[3], layer.out.b)
    assert all(tensor.isfinite().all() for tensor in with_gradients(trace.output, layer))


def test_no_nodes():
    assert new_layer()(X[0, :0], MASKS[0, :0, :0]).shape == (0, WIDTH)


def test_a_sparse_mask_and_a_batch_of_one_mask():
    layer = new_layer()
    for mask in (MASKS[0].to_sparse(), MASKS[:1]):
        assert_near(layer(X, mask), by_torch(layer, X, MASKS[0]))


@pytest.mark.parametrize(("scaled", "divisor"), [(True, 3), (False, 1)])
def test_a_head_size_of_its_own(scaled, divisor):
    layer = randomised(TransformerLayer(WIDTH, heads=4, head_size=9, scaled=scaled))
    trace = layer.trace(X[0])
    assert trace.queries.shape == (4, N, 9)
    assert_near(trace.scores, trace.queries @ trace.keys.mT / divisor)


def test_default_sizes_are_the_papers():
    with torch.device("meta"):
        layer = TransformerLayer(512, heads=8)
    attention, mlp, norms = 1_050_624, 2_099_712, 4 * 512
    assert sum(parameter.numel() for parameter in layer.parameters()) == attention + mlp + norms


def test_a_generator_is_repeatable_and_spares_the_global_state():
    before = torch.get_rng_state()
    layer, twin = (TransformerLayer(WIDTH, generator=seeded()) for _ in range(2))
    assert torch.equal(torch.get_rng_state(), before)
    assert_all_near(layer.parameters(), twin.parameters(), within=0)


def test_a_saved_state_gives_the_same_output():
    layer, loaded = new_layer(), TransformerLayer(WIDTH, HEADS, D_FF).double()
    loaded.load_state_dict(layer.state_dict())
    assert torch.equal(loaded(X), layer(X))


@pytest.mark.parametrize("norm_first", [False, True])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_autocast(norm_first, dtype):
    layer = new_layer(norm_first=norm_first).float()
    with torch.autocast("cpu"):
        rough = layer(X.to(dtype), MASKS)
    assert_near(rough.float(), layer(X.float(), MASKS), within=0.1)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"heads": 4}, ValueError, "expected heads to divide d_model, or a head_size; got 4 and 6"),
        ({"heads": 0}, ValueError, "expected heads to be at least 1, got 0"),
        ({"d_ff": 2.5}, TypeError, "expected d_ff to be a whole number, got 2.5"),
        ({"head_size": 0}, ValueError, "expected head_size to be at least 1, got 0"),
        ({"norm_first": 0.1}, TypeError, "expected norm_first to be True or False, got 0.1"),
    ],
)
def test_wrong_arguments(options, error, message):
    with raises(error, message):
        TransformerLayer(WIDTH, **options)


@pytest.mark.parametrize(
    ("x", "mask", "error", "message"),
    [
        (X.mT, None, ValueError, "expected x of shape (..., nodes, 6), got (2, 6, 5)"),
        (X, np.eye(N), TypeError, "expected mask to be a tensor, got ndarray"),
        (X, torch.eye(N), TypeError, "expected a boolean mask (true: may read), got torch.float32"),
        (X[0], MASKS[0, :4], ValueError, "expected mask of shape (5, 5), got (4, 5)"),
        (X[0], MASKS, ValueError, "expected mask of shape (5, 5), got (2, 5, 5)"),
        (
            X,
            MASKS[[0, 1, 0]],
            ValueError,
            "expected mask of shape (5, 5) or (2, 5, 5), got (3, 5, 5)",
        ),
    ],
)
def test_wrong_inputs(x, mask, error, message):
    with raises(error, message):
        new_layer()(x, mask)


def test_half_precision_takes_large_inputs():
    layer, x = TransformerLayer(64, generator=seeded()), 70 * normal(10, 64).half()
    expected = layer(x.float())
    assert_near(layer.half()(x).double(), expected.double(), 0.05)


def test_nan_padding_spoils_only_the_nodes_that_may_read_it():
    layer, x = new_layer(), X.detach().clone()
    x[0, 2] = torch.nan
    spoilt = MASKS[..., 2] & torch.tensor([[True], [False]])
    output = layer(x, MASKS)
    assert output[spoilt].isnan().all()
    assert_near(output[~spoilt], layer(X, MASKS)[~spoilt])


@pytest.mark.parametrize("mask", [None, MASKS])
def test_nan_values_are_not_hidden_by_finite_scores(mask):
    layer = new_layer()
    layer.value.W.data[0, 0, 0] = torch.nan
    assert layer(X, mask).isnan().all()
