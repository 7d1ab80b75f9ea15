"""`watch` beside a plain call, on models of DistilBERT's size with random weights."""

from functools import partial
from statistics import median

import torch
from torch import Tensor, nn

import gatviz
from benchmarks.gat_layer import interleaved_samples
from benchmarks.report import Target

TOKENS = 128


def _distilbert(attention: str) -> nn.Module:
    from transformers import AutoModel, DistilBertConfig

    return AutoModel.from_config(DistilBertConfig(), attn_implementation=attention)


def _watched(model: nn.Module, x: Tensor) -> Tensor:
    seen = gatviz.watch(model, x)
    assert len(seen.weights) == 6 and not seen.faults
    return seen.output


@torch.no_grad()
def measure() -> list[Target]:
    torch.manual_seed(0)
    ids, layer = torch.randint(1000, (1, TOKENS)), nn.TransformerEncoderLayer
    cases = {
        "DistilBERT, fused": (_distilbert("sdpa"), ids),
        "DistilBERT, eager": (_distilbert("eager"), ids),
        "`nn.TransformerEncoder`": (
            nn.TransformerEncoder(layer(768, 12, 3072, batch_first=True), 6),
            torch.randn(1, TOKENS, 768),
        ),
    }
    targets, threads = [], torch.get_num_threads()
    torch.set_num_threads(1)  # Threads that wait for a busy core make times erratic.
    for name, (model, x) in cases.items():
        watched, plain = partial(_watched, model.eval(), x), partial(model, x)
        torch.testing.assert_close(watched()[0], plain()[0], atol=1e-4, rtol=1e-4)
        ours, theirs = map(median, interleaved_samples(watched, plain, seconds=2))
        targets.append(Target.ratio(f"Watched/plain call: {name}", ours, theirs, "at most", 1.3))
    torch.set_num_threads(threads)
    return targets
