"""`released/layers.pt` was written by the first release, with each layer's inputs and output."""

from pathlib import Path

import pytest
import torch

import gatviz
from tests.scenes import assert_near

SAVED = Path(__file__).parent / "released" / "layers.pt"


@pytest.mark.parametrize("name", ["GATLayer", "TransformerLayer", "GraphTransformerLayer"])
def test_pickles_and_state_dicts_give_the_same_output(name):
    saved = torch.load(SAVED, weights_only=False)[name]
    rebuilt = getattr(gatviz, name)(**saved["arguments"]).double()
    rebuilt.load_state_dict(saved["state_dict"])
    assert type(saved["layer"]) is type(rebuilt)
    for layer in saved["layer"], rebuilt.eval():
        assert_near(layer(*saved["inputs"]), saved["output"])
