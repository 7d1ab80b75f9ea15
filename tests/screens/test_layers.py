import pytest
import torch
from torch.nn.functional import elu, layer_norm
from torch_geometric.nn import GATConv

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.scene.comparison import compare_scene
from gatviz.scene.drawings import random_graph, sentence
from gatviz.scene.examples import open_example
from gatviz.scene.figures import Matrix
from gatviz.scene.model import InputError, Scene
from gatviz.scene.parameters import Parameters, scene_features
from gatviz.scene.typed import all_drawn, with_features, with_weight
from gatviz.screens.layers.counts import parameter_counts
from gatviz.screens.layers.flow import flow, steps_of
from gatviz.screens.layers.gat_steps import gat_steps
from gatviz.screens.layers.page import LAYERS, layers_page
from gatviz.screens.layers.run import run_layers, with_published_rules
from gatviz.screens.layers.type_over import typables, typed_over
from tests import scenes
from tests.scenes import TOKENS, assert_near

MOLECULE = (
    open_example(TOKENS, "molecule").with_settings(heads=3, head_size=5, d_ff=7).with_view(head=2)
)


def at(scene, step, **controls):
    return scene.but(controls={"step": step, **controls})


def pictures(figure):
    return {part.title: part for part in figure.parts if isinstance(part, Matrix)}


def tensors(scene, step):
    shown = pictures(layers_page(at(scene, step)).figures["step"])
    return {title: matrix.cells for title, matrix in shown.items()}


def sentence_of(scene, step):
    return layers_page(at(scene, step)).figures["step"].parts[1].text


def test_the_three_token_example_from_typed_features():
    scene = with_features(TOKENS, [[1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 1, 1]])
    for name in ("dot.W_Q", "dot.W_K"):
        scene = with_weight(scene, name, 0, torch.eye(4).tolist())
    scene = with_weight(scene, "dot.W_V", 0, [[1, 0], [0, 0], [0, 1], [1, 0]])
    trace = run_layers(scene.with_settings(scaled=False, seed=99)).transformer
    assert_near(trace.scores, [scenes.SCORES])
    assert_near(trace.head_outputs[0, :, :2], scenes.TRANSFORMER_OUTPUT, 5e-5)


def test_the_mask_step_does_not_forget_that_dropout_is_in_the_core():
    scene = TOKENS.with_settings(dropout=0.5)
    steps = {step.key: step for step in gat_steps(scene.settings)}
    assert steps["dropout"].zone == steps["mask"].zone
    assert "dropout aside" in sentence_of(scene, "GAT/mask")


def test_a_gat_layer_worked_by_hand():
    scene = with_weight(with_features(TOKENS, [[1], [-2], [3]]), "gat.W", 0, [[2]])
    scene = with_weight(scene, "gat.a", 0, [[1, 0.5]])
    scene = with_weight(scene, "gat.bias", 0, [[-3]]).with_settings(residual=True)
    steps = gat_steps(scene.settings)
    assert_near(tensors(scene, "GAT/leaky")["s"][0, :2], [3, 0])  # 2 + 1, and 2 − 2
    first = torch.tensor(3.0).double().sigmoid()
    total = 2 * first - 4 * (1 - first) - 3 + 1
    assert_near(tensors(scene, "GAT/residual")["r"][0], [total])
    assert_near(tensors(scene, "GAT/activation")["output h′"][0], [elu(total)])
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
    scene = MOLECULE.with_settings(norm_first=norm_first)
    for key in ("residual1", "residual2"):
        before, added, total = tensors(scene, f"Transformer/{key}").values()
        assert_near(before + added, total)
    for key in ("norm1", "norm2"):
        before, mean, variance, after = tensors(scene, f"Transformer/{key}").values()
        assert_near(layer_norm(before, before.shape[1:]), after)
        assert_near((before - mean) / (variance + 1e-5).sqrt(), after)
    feeds_mlp = tensors(scene, f"Transformer/norm{2 if norm_first else 1}")["LayerNorm"]
    assert_near(tensors(scene, "Transformer/mlp")["x"], feeds_mlp)


def test_dropout_repeats_and_says_what_the_row_adds_to():
    scene = MOLECULE.with_settings(dropout=0.5)
    run = run_layers(scene)
    assert torch.equal(run.dropped, run_layers(scene).dropped)
    assert not torch.equal(run.dropped, run_layers(scene.with_settings(seed=1)).dropped)
    assert_near(run.gat.kept, 2 * run.gat.weights * ~run.dropped)
    text = sentence_of(scene, "GAT/dropout")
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


BUSY = {"heads": 8, "dropout": 0.5, "residual": True, "norm_first": True, "causal": True}
EXTREMES = {
    "lonely": Scene(drawing=sentence("x")).with_settings(self_loops=False, **BUSY),
    "huge": with_weight(with_features(TOKENS, [[1e6], [-1e6], [1]]), "dot.W_Q", 0, [[1e6]]),
    "plain": MOLECULE.with_settings(concat=False, bias=False, activation="none", scaled=False),
    "largest": Scene(drawing=random_graph(150)).with_settings(head_size=16, d_ff=64, **BUSY),
    "most arrows": Scene(drawing=random_graph(35)).with_settings(head_size=16, **BUSY),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_every_step_and_view_makes_a_small_reply(name):
    scene = EXTREMES[name]
    views = [{"view": view} for view in ("heads", "counts", "source")]
    for controls in [*views, *({"step": step} for step in steps_of(scene.settings))]:
        shown = scene.but(controls=controls)
        page = layers_page(shown)
        assert len(encoded(update_for(Document(shown, epoch_seen=True), page))) < 350_000
        for figure in page.figures.values():
            for matrix in pictures(figure).values():
                assert matrix.cells.shape == (len(matrix.rows), len(matrix.columns))
                assert not matrix.cells.isinf().any()


def test_it_opens_on_the_first_step_whatever_a_link_holds():
    for controls in ({}, {"step": "nowhere", "view": 3, "group": -1}):
        assert layers_page(TOKENS.but(controls=controls)).figures["step"].title == "GAT: features h"


@pytest.mark.parametrize("norm_first", [False, True])
def test_the_cores_line_up_on_the_map(norm_first):
    diagram = flow(TOKENS.with_settings(norm_first=norm_first).settings)
    first, last = diagram.shared
    for lane in diagram.lanes:
        core = [step.value.split("/")[1] for step in lane.steps if first <= step.place <= last]
        assert core == ["mask", "softmax", "dropout", "mix"]


def test_the_groups_of_a_large_graph_hold_the_selected_nodes_whole_row():
    scene = open_example(TOKENS, "karate").with_settings(causal=True).but(selected=20)
    row = {}
    for group in range(1, 6):
        figure = layers_page(at(scene, "Transformer/softmax", group=group)).figures["step"]
        weights = pictures(figure)["α"]
        row |= zip(weights.column_ids, weights.cells[weights.row_ids.index(20)], strict=True)
    found = torch.stack([row[node] for node in range(34)])
    assert found[21:].isnan().all()
    assert_near(
        found[:21], compare_scene(with_published_rules(scene)).transformer.weights[0, 20, :21]
    )


def test_the_largest_graph_is_coloured_by_what_the_selected_node_reads():
    scene = Scene(drawing=random_graph(150)).with_settings(heads=2).with_view(head=1)
    weights = compare_scene(with_published_rules(scene)).gat.weights[0, 0].tolist()
    expected = {node: weight for node, weight in enumerate(weights) if weight}
    assert layers_page(scene).colours["graph"].numbers == pytest.approx(expected)


def test_every_head_of_the_largest_graph_shows_the_heaviest_senders():
    scene = Scene(drawing=random_graph(150), controls={"view": "heads"})
    shown = layers_page(scene).figures["transformer_heads"].parts[0]
    heaviest = compare_scene(with_published_rules(scene)).transformer.weights[0, 0].topk(12)
    expected = dict(zip(map(str, heaviest.indices.tolist()), heaviest.values.tolist(), strict=True))
    assert dict(zip(shown.columns, shown.cells[0].tolist(), strict=True)) == pytest.approx(expected)


def test_every_head_before_and_after_dropout():
    scene = MOLECULE.with_settings(dropout=0.5)
    before, after = (
        pictures(layers_page(at(scene, "", view="heads", after_dropout=on)).figures["gat_heads"])
        for on in (False, True)
    )
    weights = compare_scene(with_published_rules(scene)).gat.weights[0]
    assert_near(before["head 3"].cells.nan_to_num(), weights)
    assert_near(after["head 3"].cells.nan_to_num(), 2 * weights * ~run_layers(scene).dropped[2])


@pytest.mark.parametrize("view", ["steps", "heads"])
def test_a_quiz_that_hides_one_row_gets_no_numbers(view):
    page_for = LAYERS.page
    scene = TOKENS.but(controls={"view": view}).with_quiz(on=True, revealed_rows=[0, 1])
    update = update_for(Document(scene), page_for(scene))
    assert list(update["page"]["figures"]) == ["notice"]
    assert (update["results"]["source"], update["results"]["sentences"]) == (None, {})
    assert "notice" not in page_for(scene.with_quiz(revealed_rows=[0, 1, 2])).figures


NARROW, WIDE = [[1, 2]] * 4, [[3, 4, 5]] * 4


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("name", ["gat.W", "dot.W_Q", "dot.W_V"])
def test_a_narrower_typed_head_gets_zeros_and_a_wider_one_keeps_its_columns(name, order):
    scene = TOKENS.with_settings(heads=2)
    for head in order:
        scene = with_weight(scene, name, head, (NARROW, WIDE)[head])
    assert Parameters.of(scene).stacked(name, [0, 1]).tolist() == [[[1, 2, 0]] * 4, WIDE]
    assert with_weight(scene, name, 1, NARROW).settings.head_size == 2


def test_only_changed_matrices_are_typed_and_they_may_be_out_by_in():
    scene = at(TOKENS, "Transformer/qkv")
    queries, *others = typables(scene)
    texts = {queries: "1 2 3 4\n5 6 7 8"} | {field: field.text(scene, True) for field in others}
    typed = typed_over(scene, texts, flipped=True).drawing.parameters
    assert typed == {"dot.W_Q.0": ((1, 5), (2, 6), (3, 7), (4, 8))}
