import pytest
import torch
from torch.nn.functional import elu, layer_norm
from torch_geometric.nn import GATConv

from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import open_example
from gatviz.scene.model import InputError
from gatviz.scene.parameters import Parameters, scene_features
from gatviz.scene.typed import all_drawn, with_features, with_weight
from gatviz.topics.layers.counts import parameter_counts
from gatviz.topics.layers.gat_steps import gat_steps
from gatviz.topics.layers.run import run_layers, with_published_rules
from gatviz.topics.layers.transformer_steps import transformer_steps
from tests import scenes
from tests.scenes import TOKENS, assert_near

MOLECULE = (
    open_example(TOKENS, "molecule").with_settings(heads=3, head_size=5, d_ff=7).with_view(head=2)
)


def columns(steps, key):
    return next(step for step in steps if step.key == key).table.columns


def test_the_three_token_example_from_typed_features():
    scene = with_features(TOKENS, [[1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 1, 1]])
    for name in ("dot.W_Q", "dot.W_K"):
        scene = with_weight(scene, name, 0, torch.eye(4).tolist())
    scene = with_weight(scene, "dot.W_V", 0, [[1, 0], [0, 0], [0, 1], [1, 0]])
    trace = run_layers(scene.with_settings(scaled=False, seed=99)).transformer
    assert_near(trace.scores, [scenes.SCORES])
    assert_near(trace.head_outputs[0, :, :2], scenes.TRANSFORMER_OUTPUT, 5e-5)


def test_the_mask_step_does_not_forget_that_dropout_is_in_the_core():
    steps = {step.key: step for step in gat_steps(run_layers(TOKENS.with_settings(dropout=0.5)))}
    assert steps["dropout"].zone == steps["mask"].zone
    assert "dropout aside" in steps["mask"].text


def test_a_gat_layer_worked_by_hand():
    scene = with_weight(with_features(TOKENS, [[1], [-2], [3]]), "gat.W", 0, [[2]])
    scene = with_weight(scene, "gat.a", 0, [[1, 0.5]])
    scene = with_weight(scene, "gat.bias", 0, [[-3]]).with_settings(residual=True)
    steps = gat_steps(run_layers(scene))
    assert_near(columns(steps, "leaky")["s_ij"], [3, 0])  # 2 + 1, and 2 − 2
    first = torch.tensor(3.0).double().sigmoid()
    total = 2 * first - 4 * (1 - first) - 3 + 1
    assert_near(columns(steps, "residual")["r_i"], [total])
    assert_near(columns(steps, "activation")["output"], [elu(total)])
    assert [step.key for step in steps[-3:]] == ["bias", "residual", "activation"]


def test_the_residual_goes_before_the_activation():
    output = run_layers(TOKENS.with_settings(residual=True)).gat_output
    assert output[1, 1].item() == pytest.approx(-0.4356, abs=5e-5)


@pytest.mark.parametrize("concat", [True, False])
@pytest.mark.parametrize(("heads", "size"), [(2, 2), (3, 5)])
def test_the_residual_matches_pyg(heads, size, concat):
    scene = MOLECULE.with_settings(residual=True, heads=heads, head_size=size, concat=concat)
    run, width = run_layers(scene), heads * size if concat else size
    layer, conv = run.gat_layer, GATConv(4, size, heads, concat, residual=True).double()
    matrix = torch.eye(4) if width == 4 else Parameters.of(scene).matrix("gat.W_res")
    conv.load_state_dict(
        {
            "lin.weight": layer.W.transpose(1, 2).flatten(0, 1),
            "att_dst": layer.a[None, :, :size],
            "att_src": layer.a[None, :, size:],
            "bias": layer.bias,
            "res.weight": matrix.T,  # PyG has this matrix even where the width stays
        }
    )
    edges = torch.tensor(scene.drawing.edge_rows).T
    theirs = conv(run.features, torch.cat([edges, edges.flip(0)], dim=1))
    assert_near(run.gat_output, elu(theirs).detach())


def test_the_explorer_shows_the_same_attention():
    scene = with_weight(MOLECULE, "gat.a", 2, [[0.5]] * 10).with_settings(causal=True)
    run, sides = run_layers(scene), compare_scene(with_published_rules(scene))
    assert_near(run.gat.weights[2], sides.gat.weights[0])
    assert_near(run.transformer.weights[2], sides.transformer.weights[0])


@pytest.mark.parametrize("norm_first", [False, True])
def test_the_transformers_steps_follow_from_each_other(norm_first):
    steps = transformer_steps(run_layers(MOLECULE.with_settings(norm_first=norm_first)))
    for key in ("residual1", "residual2"):
        before, added, total = columns(steps, key).values()
        assert_near(before + added, total)
    for key in ("norm1", "norm2"):
        before, after = columns(steps, key).values()
        assert_near(layer_norm(before, before.shape), after)
    feeds_mlp = columns(steps, "norm2" if norm_first else "norm1")["LayerNorm"]
    assert_near(columns(steps, "mlp")["x_i"], feeds_mlp)


def test_dropout_repeats_and_says_what_the_row_adds_to():
    scene = MOLECULE.with_settings(dropout=0.5)
    run = run_layers(scene)
    assert torch.equal(run.dropped, run_layers(scene).dropped)
    assert not torch.equal(run.dropped, run_layers(scene.with_settings(seed=1)).dropped)
    assert_near(run.gat.kept, 2 * run.gat.weights * ~run.dropped)
    text = next(step.text for step in gat_steps(run) if step.key == "dropout")
    assert f"adds to {run.gat.kept[2, 1].sum():.4f}" in text


def test_typed_numbers_outlast_a_new_seed_and_size_until_forgotten():
    scene = with_weight(with_features(TOKENS, [[7, 8]] * 3), "gat.W", 0, [[1], [2]])
    changed = scene.with_settings(seed=4, feature_size=3)
    assert scene_features(changed)[0, :2].tolist() == [7, 8]
    assert Parameters.of(changed).matrix("gat.W")[:2].tolist() == [[1], [2]]
    assert not all_drawn(changed).drawing.has_typed_weights


def test_a_weight_of_the_wrong_shape_is_refused():
    with pytest.raises(InputError, match="W: expected 4 in × 2 out, but found 2 × 4"):
        with_weight(TOKENS, "gat.W", 0, [[1, 2, 3, 4]] * 2)
    with pytest.raises(InputError, match="a: expected 4 numbers, but found 3"):
        with_weight(TOKENS, "gat.a", 0, [[1, 2, 3]])


def test_parameter_counts_in_closed_form():
    d, d_ff = 512, 2048
    assert dict(parameter_counts(d, d_ff)) == {
        "GAT layer": d * d + 3 * d,
        "attention": 4 * d * d + 4 * d,
        "MLP": 2 * d * d_ff + d_ff + d,
        "LayerNorms": 4 * d,
    }
