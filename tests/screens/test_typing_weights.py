"""Typing one matrix never cuts or moves another."""

from dataclasses import replace

import pytest
import torch

from gatviz.scene.comparison import compare_scene
from gatviz.scene.file import parse_link_code, write_link_code
from gatviz.scene.model import InputError
from gatviz.scene.parameters import KEY_SIZE, Parameters
from gatviz.scene.typed import with_features, with_typed, with_weight
from gatviz.screens.layers.gat_sheet import GATSheet
from gatviz.screens.layers.page import layers_page
from gatviz.screens.layers.run import run_layers
from tests.scenes import TOKENS, assert_near

SHEET = GATSheet("1 0\n0 1\n1 1", "1 0 2\n0 1 -1", "1 -1 0.5 0.5 1 -1", heads=1)
BARE = SHEET.applied(TOKENS.with_settings(bias=False, activation="none"))
QKV = ("dot.W_Q", "dot.W_K", "dot.W_V")


def numbers(seed, *shape):
    return torch.randn(shape, dtype=torch.float64, generator=torch.Generator().manual_seed(seed))


def with_projections(scene, names, size):
    width, heads = scene.settings.feature_size, scene.settings.heads
    matrices = iter(numbers(size, heads * len(names), width, size).tolist())
    for head in range(heads):
        scene = with_typed(scene, {(name, head): next(matrices) for name in names})
    return scene


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_both_layers_give_their_own_examples_numbers(size):
    scene = parse_link_code(write_link_code(with_projections(BARE, QKV, size)))
    run = run_layers(scene)
    assert_near(run.gat_output[0, :3], [0.0293, 0.9707, -0.9121], 5e-5)
    assert not run.gat_output[:, 3:].any()

    q, k, v = run.features @ numbers(size, 3, 2, size)
    expected = (q @ k.T / size**0.5).softmax(dim=1) @ v
    assert_near(run.transformer.head_outputs[0, :, :size], expected)
    assert_near(compare_scene(scene).transformer.output[0, :, :size], expected)
    step = layers_page(scene.but(controls={"step": "Transformer/dot"})).figures["step"]
    assert step.parts[0].text.endswith(f"√{size}")


@pytest.mark.parametrize("size", [1, 3, 5])
@pytest.mark.parametrize("concat", [True, False])
@pytest.mark.parametrize("typed_bias", [True, False])
def test_the_gat_keeps_every_channel_when_the_transformer_is_typed(size, concat, typed_bias):
    scene = TOKENS.with_settings(heads=2, concat=concat, residual=True)
    scene, merged = with_projections(scene, ["gat.W"], 2), 2 if concat else 1
    if typed_bias:
        scene = with_weight(scene, "gat.bias", 0, [[1, 2, 3, 4][: 2 * merged]])
    before, after = (
        run_layers(each).gat_output.view(3, merged, -1)
        for each in (scene, with_projections(scene, QKV, size))
    )
    assert_near(after[..., :2], before)
    assert not after[..., 2:].any()


@pytest.mark.parametrize("size", [1, 2, 5])
@pytest.mark.parametrize("names", [QKV, QKV[:1], QKV[2:]])
def test_the_transformer_keeps_its_output_when_the_gat_is_typed(size, names):
    scene = with_projections(TOKENS.with_settings(heads=2), names, 3)
    after = with_projections(scene, ["gat.W"], size)
    assert_near(run_layers(after).transformer.output, run_layers(scene).transformer.output)


def test_what_follows_a_narrower_matrix_may_be_as_narrow():
    scene = with_projections(TOKENS.with_settings(heads=2), ["gat.W"], 3)
    scene = with_weight(with_projections(scene, QKV, 1), "block.W_O", 0, [[1] * 4, [2] * 4])
    assert Parameters.of(scene).matrix("block.W_O")[:, 0].tolist() == [1, 0, 0, 2, 0, 0]
    with pytest.raises(InputError, match="a: expected 6 numbers, but found 4"):
        with_weight(scene, "gat.a", 0, [[1, 2, 3, 4]])


def test_keys_must_fit_the_typed_queries():
    scene = with_projections(TOKENS, QKV[:1], 3)
    for size in (2, 4):
        with pytest.raises(InputError, match="W_K: expected 4 in × 3 out"):
            with_projections(scene, QKV[1:2], size)


def test_what_zeros_cannot_mend_is_refused():
    with pytest.raises(InputError, match=r"cut what is typed in W_Q, W_K, W_V\."):
        SHEET.applied(with_projections(TOKENS, QKV, 2))
    with pytest.raises(InputError, match=r"cut what is typed in W\."):
        with_features(BARE, [[1], [2], [3]])
    two_heads = with_projections(BARE.with_settings(heads=2), QKV[2:], 3)
    with pytest.raises(InputError, match="cut what is typed in W_V"):
        SHEET.applied(two_heads)
    mlp = with_weight(TOKENS.with_settings(d_ff=3), "block.b_1", 0, [[1, 2, 3]])
    with pytest.raises(InputError, match="cut what is typed in b_1"):
        with_weight(mlp, "block.W_1", 0, [[1, 2]] * 4)
    together = with_typed(mlp, {("block.W_1", 0): [[1, 2]] * 4, ("block.b_1", 0): [[5, 6]]})
    assert together.settings.d_ff == 2
    with pytest.raises(InputError, match="residual would add h itself"):
        with_projections(
            with_projections(TOKENS.with_settings(residual=True), ["gat.W"], 2), QKV, 4
        )


def test_two_rows_of_a_are_two_heads_and_a_column_is_one():
    with pytest.raises(InputError, match="a row for each head, so 1, but found 2"):
        replace(SHEET, W=None, a="-0.2 0.3\n0.1 -0.1").applied(TOKENS)
    column = replace(SHEET, a=SHEET.a.replace(" ", "\n")).applied(TOKENS)
    assert column.drawing == BARE.drawing


@pytest.mark.parametrize("nonsense", [[], [[0]], [[2.5]], [[1e6]], [[3, 3]]])
def test_a_key_size_that_is_no_size_is_passed_over(nonsense):
    assert Parameters.of(TOKENS.with_drawing(parameters={KEY_SIZE: nonsense})).key_size == 2
