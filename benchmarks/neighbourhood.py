"""`from_pyg(..., node=)` on a million edges, and with a whole model on a graph of Cora's size."""

import statistics
import time

import torch
from torch_geometric.nn import GAT, GATConv
from torch_geometric.utils import to_undirected

import gatviz
from benchmarks.report import Target

NODES, EDGES, FEATURES = 100_000, 1_000_000, 64


def measure() -> list[Target]:
    return [*_one_layer(), *_whole_model()]


def _whole_model() -> list[Target]:
    """Cora's counts, with random edges. GraphNorm forces every rerun onto the whole graph."""
    torch.manual_seed(0)
    x = (torch.rand(2708, 1433) < 0.013).float()
    hub = torch.stack([torch.arange(100, 268), torch.zeros(168).long()])
    edge_index = to_undirected(torch.cat([torch.randint(1, 2708, (2, 5110)), hub], dim=1))

    def seconds(norm: str | None, node: int) -> float:
        model = GAT(1433, 64, num_layers=2, out_channels=7, heads=8, norm=norm)
        start = time.perf_counter()
        gatviz.from_pyg(model, x, edge_index, node=node).html()
        return time.perf_counter() - start

    targets = []
    for what, norm in ("", None), (", GraphNorm", "graph_norm"):
        slowest = max(seconds(norm, node) for node in range(95, 105))
        targets.append(Target(f"Reruns at Cora's size{what}", slowest, "at most", 2, " s"))
    hub_time = seconds(None, 0)
    return [*targets, Target("Reruns for a hub of 168", hub_time, "at most", 5, " s")]


def _one_layer() -> list[Target]:
    torch.manual_seed(0)
    x, conv = torch.randn(NODES, FEATURES), GATConv(FEATURES, 8, heads=8)
    edge_index = torch.randint(NODES, (2, EDGES)).unique(dim=1)
    calls, pages = [], []
    for node in range(10):
        start = time.perf_counter()
        result = gatviz.from_pyg(conv, x, edge_index, node=node)
        calls.append(1000 * (time.perf_counter() - start))
        result.html()
        pages.append(1000 * (time.perf_counter() - start))

        expected = conv(x, edge_index[:, edge_index[1] == node])[node] - conv.bias
        ours = result.gat.output[:, result.nodes.index(node)].flatten()
        torch.testing.assert_close(ours.float(), expected)
    return [
        Target(f"A neighbourhood in a million edges{what}", ms, "at most", 1000, " ms")
        for what, ms in (("", statistics.median(calls)), (", as HTML", statistics.median(pages)))
    ]
