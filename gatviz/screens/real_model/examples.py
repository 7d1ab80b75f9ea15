"""Texts and graphs with a point. Their words ask and suggest; the model gives the results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from gatviz.screens.real_model.catalogue import BERT, GPT2
from gatviz.screens.real_model.graphs import Preset, cut_off, without_edge


@dataclass(frozen=True)
class Example:
    title: str
    model: str
    text: str
    graph: Preset | None  # applied to the pattern's graph
    selected: int
    layer: int
    head: int
    hint: str
    pattern: Mapping[str, str | int] = field(default_factory=dict)  # as the scene's controls


EXAMPLES = {
    "keys": Example(
        "Agreement: the keys",
        BERT,
        "The keys to the cabinet [MASK] on the table.",
        partial(cut_off, token=2),
        selected=6,
        layer=4,
        head=1,
        hint="The verb must agree with “keys”, not with the nearer “cabinet”.",
    ),
    "coffee": Example(
        "News travels by other words: the coffee",
        BERT,
        "She poured the coffee into her [MASK].",
        partial(without_edge, ends={4, 7}),
        selected=7,
        layer=4,
        head=1,
        hint="Other words can pass on what they read in “coffee”. Try cutting it off from all.",
    ),
    "animal": Example(
        "“It” and the animal",
        BERT,
        "The animal didn't cross the street because it was too tired.",
        partial(without_edge, ends={2, 10}),
        selected=10,
        layer=4,
        head=0,
        hint="Few heads link “it” to “animal”. Find them in the grid, then look at the others.",
    ),
    "sink": Example(
        "The first token as a sink",
        GPT2,
        "The keys to the cabinet",
        None,
        selected=4,
        layer=4,
        head=1,
        hint="Idle heads rest on it (Xiao et al. 2023): try “Window + sink”.",
        pattern={"pattern": "window", "width": 2},
    ),
    "river": Example(
        "Windows and sinks: the river",
        GPT2,
        "The old man walked to the river every morning, and every morning he sat on the same "
        "stone and watched the water go by.",
        None,
        selected=25,
        layer=4,
        head=1,
        hint="Try a window of 4, and watch the perplexity. Then try “Window + sink”.",
        pattern={"pattern": "causal", "width": 4},
    ),
}
