"""`graph_from_mask`, and the names that `compare` shows."""

import pickle

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
import torch
from torch.nn.attention.flex_attention import and_masks, create_block_mask
from torch_geometric.data import Data

from gatviz import compare, graph_from_mask, read_scene
from gatviz.masks import PATTERNS
from gatviz.scene.file import parse_scene

# Token 1 does not read itself, and token 2 reads nothing.
MASK = torch.tensor([[1, 0, 1], [1, 0, 0], [0, 0, 0]]).bool()
WORDS = ["the", "cat", "the"]


def causal(b, h, q_idx, kv_idx):
    return kv_idx <= q_idx


def read_by(result):
    return result.gat.weights[0] > 0


@pytest.mark.parametrize(
    "given",
    [
        MASK,
        MASK.long(),
        MASK.tolist(),
        MASK.int().tolist(),
        MASK.numpy(),
        MASK[None, None],
        MASK.to_sparse(),
        MASK[None, None].to_sparse(),
        scipy.sparse.csr_array(MASK.numpy()),
        pd.DataFrame(MASK.numpy(), WORDS, WORDS),
        lambda b, h, q_idx, kv_idx: MASK[q_idx, kv_idx],
    ],
)
def test_every_form_gives_the_same_graph(given):
    graph = graph_from_mask(given, n=3)
    assert (list(graph), sorted(graph.edges)) == ([0, 1, 2], [(0, 0), (0, 1), (2, 0)])


def test_flex_attention_s_own_mask_mods():
    strict = and_masks(causal, lambda b, h, q_idx, kv_idx: q_idx != kv_idx)
    blocks = create_block_mask(strict, None, None, 3, 3, device="cpu")
    assert sorted(graph_from_mask(blocks.mask_mod, 3).edges) == [(0, 1), (0, 2), (1, 2)]
    with pytest.raises(TypeError, match="pass its `mask_mod`"):
        graph_from_mask(blocks)
    assert len(graph_from_mask(lambda b, h, q_idx, kv_idx: kv_idx < 2, np.int64(3)).edges) == 6


def test_compare_matches_torch_s_attention_under_the_mask():
    mask = PATTERNS["padding"].mask(6, {"real": 4})
    q, k, v = torch.randn(3, 6, 2, generator=torch.Generator().manual_seed(0)).double()
    result = compare(graph_from_mask(mask), scores=q @ k.T / 2**0.5, values=v)
    truth = torch.nn.functional.scaled_dot_product_attention(q, k, v, mask)
    torch.testing.assert_close(result.gat.output[0], truth)


@pytest.mark.parametrize(
    "numbers", [{}, {"scores": torch.eye(3), "values": torch.eye(3)}, {"features": torch.eye(3)}]
)
def test_the_diagonal_the_order_and_the_names_are_saved(numbers, tmp_path):
    result = compare(graph_from_mask(MASK).copy(), names=WORDS, **numbers)
    pickle.loads(pickle.dumps(result)).save(file := tmp_path / "mask.json")
    drawing = parse_scene(file.read_bytes()).drawing
    assert (drawing.names, drawing.reading_order) == (["the", "cat", "the₂"], True)
    assert "GAT on your mask" in drawing.side_titles
    assert torch.equal(read_by(result), MASK)
    assert torch.equal(read_by(read_scene(file)), MASK)
    assert result.nodes == (0, 1, 2)
    assert parse_scene(file.read_bytes()).selected == 2
    assert "cat" in result.figure().to_json()


def test_self_loops_can_be_asked_for():
    result = compare(graph_from_mask(MASK), self_loops=True)
    assert torch.equal(read_by(result), MASK | torch.eye(3).bool())


@pytest.mark.parametrize(
    ("mask", "n", "advice"),
    [
        (torch.nn.Transformer.generate_square_subsequent_mask(3), None, "mask == 0"),
        (np.tril(np.ones((3, 3))), None, "mask != 0"),
        ([[0, -10000], [0, 0]], None, "mask == 0"),
        (lambda b, h, q_idx, kv_idx: q_idx - kv_idx, 3, "expected a boolean mask"),
        (torch.ones(1, 3).long(), None, r"expand\(n, n\)"),
        (torch.ones(2, 3).bool(), None, r"n × n, got shape \(2, 3\)"),
        (MASK.expand(2, 4, 3, 3), None, r"mask\[0, 0\]"),
        (MASK, 4, "leave n out"),
        ([[True], [True, False]], None, "rows of one length"),
        ("causal", 3, "or a mask_mod"),
        (pd.DataFrame(MASK.numpy(), [0, 1, 2], [2, 1, 0]), None, "labelled alike"),
        (causal, None, "n=16"),
        (causal, 2.5, "whole number"),
        (causal, 10**6, "at most 2,048 tokens"),
        (scipy.sparse.eye_array(10**5, dtype=bool), None, "at most 2,048 tokens"),
        (lambda q_idx, kv_idx: kv_idx <= q_idx, 3, r"mask_mod\(b, h, q_idx, kv_idx\)"),
        (lambda b, h, q_idx, kv_idx: q_idx > 0 and kv_idx > 0, 3, "in place of and"),
    ],
)
def test_a_refusal_says_what_to_pass(mask, n, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        graph_from_mask(mask, n)


def test_names_go_by_position_or_by_node():
    graph = nx.path_graph([2, 0, 1])
    data = Data(edge_index=torch.tensor([[1], [2]]), num_nodes=3)
    for result, shown in [
        (compare(graph, names=np.array(["a", "b", "c"])), ["a", "b", "c"]),
        (compare(graph, names={0: "a"}), ["2", "a", "1"]),
        (compare(data, node=2, names=["a", "b", "c"]), ["b", "c"]),
    ]:
        drawing = result._scene().drawing
        assert (drawing.names, drawing.reading_order) == (shown, False)


@pytest.mark.parametrize(
    ("names", "advice"),
    [("the cat sat", "a list of 3 names"), (["a"], "3 names"), ({7: "a"}, "the key 7")],
)
def test_names_that_do_not_fit(names, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        compare(nx.path_graph(3), names=names)
