"""`GATLayer` beside PyTorch Geometric's `GATConv`: forward and backward on the same inputs.

Run it with `python -m benchmarks.gat_layer`.
"""

import argparse
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import torch
from torch import Tensor, nn

from benchmarks.report import print_table
from gatviz import GATLayer, adj_from_edgelist

FEATURES, HEADS, CHANNELS = 64, 8, 8
GRAPHS = [(30, 150), (2_700, 10_500), (20_000, 200_000)]  # nodes and directed edges
WARM_UPS, LEAST_SAMPLES = 3, 15

Step = Callable[[], Tensor]


def random_inputs(nodes: int, edges: int) -> tuple[Tensor, Tensor]:
    """Features, and a sparse adjacency with exactly this many edges."""
    generator = torch.Generator().manual_seed(0)
    cells = torch.randint(nodes * nodes, (2 * edges,), generator=generator).unique()
    cells = cells[torch.randperm(len(cells), generator=generator)[:edges]]
    x = torch.randn(nodes, FEATURES, generator=generator, requires_grad=True)
    return x, adj_from_edgelist(cells % nodes, cells // nodes, nodes, symmetric=False)


def new_layer() -> GATLayer:
    return GATLayer(FEATURES, CHANNELS, HEADS, generator=torch.Generator().manual_seed(1))


def gatconv_like(layer: GATLayer) -> nn.Module:
    # Imported here so that it does not count towards GATLayer's peak memory.
    from torch_geometric.nn import GATConv

    conv = GATConv(FEATURES, CHANNELS, HEADS, add_self_loops=False)
    receiver, sender = layer.a[None].chunk(2, dim=-1)
    linear = layer.W.mT.flatten(0, 1)
    conv.load_state_dict(
        {"lin.weight": linear, "att_dst": receiver, "att_src": sender, "bias": layer.bias}
    )
    return conv


def training_step(module: nn.Module, x: Tensor, graph: Tensor) -> Step:
    """Forward, then backward to x and every parameter. The step returns x's gradient."""
    inputs = [x, *module.parameters()]
    # Not `output.sum()`: its gradient is one number broadcast, which no real loss gives.
    upstream = torch.randn(len(x), HEADS * CHANNELS, generator=torch.Generator().manual_seed(2))
    return lambda: torch.autograd.grad(module(x, graph), inputs, upstream)[0]


def interleaved_samples(ours: Step, theirs: Step, seconds: float) -> list[list[float]]:
    """Milliseconds for each step. They take turns to go first, so that drift hits both alike."""
    samples: dict[Step, list[float]] = {ours: [], theirs: []}
    order = [ours, theirs]
    for step in order * WARM_UPS:
        step()
    deadline = perf_counter() + seconds
    while len(samples[ours]) < LEAST_SAMPLES or perf_counter() < deadline:
        for step in order:
            start = perf_counter()
            step()
            samples[step].append(1000 * (perf_counter() - start))
        order.reverse()
    return list(samples.values())


def print_times(seconds: float) -> None:
    rows = []
    for nodes, edges in GRAPHS:
        x, adj = random_inputs(nodes, edges)
        layer = new_layer()
        ours = training_step(layer, x, adj)
        theirs = training_step(gatconv_like(layer), x, adj.indices().flip(0))
        torch.testing.assert_close(ours(), theirs(), atol=1e-4, rtol=1e-4)
        our_times, their_times = interleaved_samples(ours, theirs, seconds)
        rows.append(
            {
                "Nodes": f"{nodes:,}",
                "Edges": f"{edges:,}",
                "Samples": f"{len(our_times):,}",
                "GATLayer, ms": summary(our_times),
                "GATConv, ms": summary(their_times),
                "GATLayer ÷ GATConv": f"{median(our_times) / median(their_times):.2f}",
            }
        )
    print_table("GATLayer against GATConv", rows)


def summary(times: list[float]) -> str:
    low, middle, high = quantiles(times)
    return f"{middle:.3g} ({low:.3g} to {high:.3g})"


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def print_peak_memory() -> None:
    x, adj = random_inputs(*GRAPHS[-1])
    step = training_step(new_layer(), x, adj)
    before = peak_megabytes()
    for _ in range(5):
        step()
    print(
        f"Peak RSS over five steps at {len(x):,} nodes: {peak_megabytes():.0f} MB "
        f"({before:.0f} MB before the first)."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="sampling time for each size")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--memory-only", action="store_true", help="measure this process's peak")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    if options.memory_only:
        print_peak_memory()
        return

    # First, because on Linux a child's peak starts from its parent's.
    fresh = [sys.executable, "-m", "benchmarks.gat_layer", "--memory-only"]
    peak = subprocess.check_output(
        [*fresh, f"--threads={options.threads}"],
        cwd=Path(__file__).parents[1],
        text=True,
        timeout=120,
    )
    print_times(options.seconds)
    print(f"torch {torch.__version__}, {options.threads} thread(s). {peak}")


if __name__ == "__main__":
    main()
