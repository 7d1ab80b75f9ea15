"""GraphTransformerLayer against PyTorch Geometric's GPSConv."""

import pytest
import torch
from torch_geometric.nn import GATConv, GPSConv

from gatviz import GraphTransformerLayer
from tests.layers.tools import assert_all_near, gradients, raises, random_mask, randomised, seeded
from tests.scenes import assert_near, normal

N, WIDTH = 7, 6
X = normal(N, WIDTH).requires_grad_()
MASK = random_mask(N, N) & (torch.arange(N) != 3)[:, None]  # node 3 has nobody to read


def new_layer(heads=2):
    return randomised(GraphTransformerLayer(WIDTH, heads, generator=seeded()))


def by_pyg(layer, heads):
    """GPSConv run on the layer's own parameters, so that gradients flow back to them."""
    local = GATConv(WIDTH, WIDTH // heads, heads, add_self_loops=False)
    conv = GPSConv(WIDTH, local, heads, norm="layer_norm", norm_kwargs={"mode": "node"})
    projections = layer.query, layer.key, layer.value
    receiver, sender = layer.gat.a[None].chunk(2, dim=2)
    state = {
        "conv.lin.weight": layer.gat.W.mT.flatten(0, 1),
        "conv.att_dst": receiver,
        "conv.att_src": sender,
        "conv.bias": layer.gat.bias,
        "attn.in_proj_weight": torch.cat([p.W.mT.flatten(0, 1) for p in projections]),
        "attn.in_proj_bias": torch.cat([p.b.flatten() for p in projections]),
    }
    affines = {"attn.out_proj": layer.out, "mlp.0": layer.mlp_in, "mlp.3": layer.mlp_out}
    for name, affine in affines.items():
        state |= {f"{name}.weight": affine.W.T, f"{name}.bias": affine.b}
    for index, norm in enumerate([layer.local_norm, layer.global_norm, layer.output_norm], 1):
        state |= {f"norm{index}.weight": norm.weight, f"norm{index}.bias": norm.bias}
    return torch.func.functional_call(conv, state, (X, MASK.T.nonzero().T), strict=True)


@pytest.mark.parametrize("heads", [1, 2, 3])
@pytest.mark.parametrize("adj", [MASK, MASK.float().to_sparse()], ids=["dense", "sparse"])
def test_outputs_and_gradients_match_gpsconv(heads, adj):
    layer = new_layer(heads)
    ours, theirs = (
        [output, *gradients(output, [X, *layer.parameters()])]
        for output in (layer(X, adj), by_pyg(layer, heads))
    )
    assert_all_near(ours, theirs)


def test_only_the_local_branch_sees_the_edges():
    layer = new_layer()
    one, other = layer.trace(X, MASK), layer.trace(X, ~MASK)
    assert one.global_branch.equal(other.global_branch)
    assert not one.local_branch.allclose(other.local_branch)
    assert (one.local_attention.weights > 0).equal(MASK.expand(2, N, N))
    assert_near(one.merged, one.local_branch + one.global_branch)


def test_a_generator_sets_the_parameters_and_spares_the_global_state():
    before = torch.get_rng_state()
    first, again, other = (GraphTransformerLayer(WIDTH, generator=seeded(s)) for s in (0, 0, 1))
    assert torch.get_rng_state().equal(before)
    assert first(X.float(), MASK).equal(again(X.float(), MASK))
    assert not first(X.float(), MASK).equal(other(X.float(), MASK))


def test_mistakes_are_named():
    with raises(ValueError, "expected heads to divide d_model, got 4 and 6"):
        GraphTransformerLayer(6, heads=4)
    with raises(ValueError, "expected adj of shape (7, 7), got (2, 7)"):
        new_layer()(X, MASK[:2])
