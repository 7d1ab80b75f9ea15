import pickle
import subprocess
import sys

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import torch

from gatviz import compare, read_scene
from tests import scenes
from tests.scenes import SCORES, VALUES, assert_near

PATH = nx.path_graph(3)


@pytest.mark.parametrize("given_as", [list, np.array, torch.tensor])
def test_the_three_token_example(given_as):
    result = compare(PATH, scores=given_as(SCORES), values=given_as(VALUES))
    assert result.gat.weights.dtype == torch.float64
    assert_near(result.gat.weights, [scenes.GAT_WEIGHTS], 5e-5)
    assert_near(result.gat.output, [scenes.GAT_OUTPUT], 5e-5)
    assert_near(result.transformer.weights, [scenes.TRANSFORMER_WEIGHTS], 5e-5)
    assert_near(result.transformer.output, [scenes.TRANSFORMER_OUTPUT], 5e-5)


def test_without_self_loops():
    result = compare(PATH, scores=SCORES, values=VALUES, self_loops=False)
    assert_near(result.gat.output, [[[0, 1], [1, 0.5], [0, 1]]])


def test_rows_follow_node_order_and_a_target_reads_its_source():
    result = compare(nx.MultiDiGraph([("z", "a"), ("z", "a")]), self_loops=False)
    assert result.nodes == ("z", "a")
    assert result.gat.weights.tolist() == [[[0, 0], [1, 0]]]


@pytest.mark.parametrize("rule", ["dot", "gat", "gatv2"])
def test_on_the_complete_graph_one_rule_makes_the_sides_equal(rule):
    result = compare(nx.complete_graph(5), seed=3, gat_rule=rule, transformer_rule=rule, heads=3)
    assert result.gat.output.shape == (3, 5, 2)
    assert torch.equal(result.gat.output, result.transformer.output)
    assert not torch.equal(result.gat.weights[0], result.gat.weights[1])


def test_the_global_random_state_is_left_alone():
    before = torch.get_rng_state(), np.random.get_state()[1].copy()
    compare(PATH, seed=123456, heads=2)
    assert torch.equal(before[0], torch.get_rng_state())
    assert (before[1] == np.random.get_state()[1]).all()


def test_no_nodes():
    assert compare(nx.Graph()).gat.output.shape == (1, 0, 2)
    assert compare(nx.Graph(), scores=[], values=[]).gat.weights.shape == (1, 0, 0)


def test_the_figure_shows_both_sides_and_keeps_names_as_text():
    graph = nx.relabel_nodes(PATH, {0: "<b>x</b>", 1: "$a_1$"})
    figure = compare(graph, scores=SCORES, values=VALUES).figure()
    gat, transformer = figure.data
    assert list(gat.text[0]) == ["0.7311", "0.2689", "masked"]
    assert transformer.z[0][2] == pytest.approx(0.09, abs=5e-5)
    assert figure.layout.xaxis.ticktext[:2] == ("&lt;b&gt;x&lt;/b&gt;", "&#36;a_1&#36;")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scores": SCORES}, "both scores and values"),
        ({"scores": [[1, 2], [3, 4]], "values": VALUES}, r"3 × 3 numbers.*got shape \(2, 2\)"),
        ({"scores": [[1, 2, 3], [1]], "values": VALUES}, "uneven rows"),
        ({"scores": SCORES, "values": [[1], [float("nan")], [0]]}, r"nan at \[1, 0\]"),
        ({"gat_rule": "cosine"}, "gat_rule: .*'dot', 'gat' or 'gatv2'"),
        ({"heads": 0}, "heads"),
        ({"features": np.full((3, 4), 1e200)}, r"reach 1e\+200.*overflow"),
        (
            {"features": np.full((3, 4), 1e200), "gat_rule": "dot", "transformer_rule": "gat"},
            "overflow",
        ),
        ({"features": [[10**400]] * 3}, "too large"),
        ({"scores": SCORES, "values": VALUES, "gat_rule": "nonsense"}, "gat_rule: "),
        ({"scores": [SCORES] * 2, "values": [VALUES] * 3}, "the same heads"),
        ({"scores": pd.DataFrame(SCORES, [*"abc"]), "values": VALUES}, "scores labelled with"),
        ({"scores": SCORES, "values": pd.DataFrame(VALUES, [0, 1, 1])}, "values labelled with"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        compare(PATH, **arguments)


def test_the_library_imports_without_streamlit():
    script = "import sys; sys.modules['streamlit'] = None; import gatviz; print(gatviz.attend)"
    assert b"attend" in subprocess.check_output([sys.executable, "-c", script])


@pytest.mark.parametrize(
    ("nodes", "labels"), [("abc", "abc"), ([2, 0, 1], "201"), ([5, 3, 4],) * 2]
)
def test_a_dataframe_goes_by_its_labels(nodes, labels):
    scores = pd.DataFrame(np.arange(9).reshape(3, 3), [*labels], [*labels])
    shuffled, values = scores.iloc[[2, 0, 1], ::-1], pd.DataFrame(VALUES, [*labels]).iloc[::-1]
    for given in shuffled, [shuffled]:
        trace = compare(nx.path_graph(nodes), scores=given, values=values).gat
        assert_near(trace.scores, [scores.to_numpy().tolist()])
        assert_near(trace.values, [VALUES])


def test_a_dataframe_without_labels_goes_by_position_unless_they_could_be_nodes():
    frames = {"scores": pd.DataFrame(SCORES), "values": pd.DataFrame(VALUES)}
    for nodes in "cab", [0, 1, 2], [1, 2, 3]:
        assert_near(compare(nx.path_graph(nodes), **frames).gat.values, [VALUES])
    with pytest.raises(ValueError, match="scores may be nodes or positions"):
        compare(nx.path_graph([2, 0, 1]), **frames)


@pytest.mark.parametrize("arguments", [{"scores": SCORES, "values": VALUES}, {"heads": 2}])
def test_a_pickled_comparison_still_saves(arguments, tmp_path):
    graph = nx.path_graph(3)
    graph.nodes[0]["cannot be pickled"] = lambda: 0
    result = original = compare(graph, **arguments)
    for _ in ("from compare", "from read_scene"):
        pickle.loads(pickle.dumps(result)).save(tmp_path / "scene.json")
        result = read_scene(tmp_path / "scene.json")
        assert_near(result.gat.output, original.gat.output)


def test_a_result_is_not_changed_by_what_the_caller_does_to_their_tensors(tmp_path):
    scores, values = (torch.tensor(given, dtype=torch.float64) for given in (SCORES, VALUES))
    result = compare(PATH, scores=scores, values=values)
    scores *= 2
    result.save(tmp_path / "scene.json")
    assert_near(result.gat.scores, [SCORES], 0)
    assert_near(read_scene(tmp_path / "scene.json").gat.weights, [scenes.GAT_WEIGHTS], 5e-5)
    assert result != compare(PATH)


def test_huge_features_whose_scores_fit_give_whole_rows():
    result = compare(PATH, features=1e200 * np.eye(3), transformer_rule="gatv2")
    for trace in result.gat, result.transformer:
        assert_near(trace.weights.sum(-1), [[1, 1, 1]])
