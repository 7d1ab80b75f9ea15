"""The page's example, and its own controls."""

from typing import Literal

import networkx as nx
from pydantic import Field

from gatviz.scene.drawings import drawing_of
from gatviz.scene.model import MAX_SEED, Scene, Settings
from gatviz.scene.page import PageControls
from gatviz.screens.structure.positions import COLUMNS, Encoding

ViewName = Literal["distance", "positions", "set", "layer", "training"]
ENDLESS = 6  # the slider's far end, which stands for λ = ∞; e⁻⁶ already prints as 0.00

# A triangle, a bridge and a square: each encoding has something to find, and no eigenvalue repeats.
_EDGES = ["AB", "AC", "BC", "CD", "DE", "EF", "EG", "FH", "GH"]
_TRIANGLE = [(60, 110), (60, 590), (270, 400)]
_SQUARE = [(600, 380), (780, 70), (760, 610), (950, 300)]
_PLACES = [*_TRIANGLE, (430, 170), *_SQUARE]
EXAMPLE = Scene(
    drawing=drawing_of(nx.Graph(map(tuple, _EDGES)), _PLACES),
    settings=Settings(mode="random"),
    selected=2,
)


class Controls(PageControls):
    view: ViewName = "distance"
    strength: float = Field(default=0.5, ge=0, le=ENDLESS)

    encoding: Encoding = "laplacian"
    sinusoidal_column: int = Field(default=1, ge=1, le=COLUMNS["sinusoidal"])
    laplacian_column: int = Field(default=1, ge=1, le=COLUMNS["laplacian"])
    # Three steps find the triangles.
    random_walk_column: int = Field(default=3, ge=1, le=COLUMNS["random_walk"])

    change: Literal["shuffled", "rewired"] = "rewired"
    row_positions: bool = False
    graph_positions: bool = False
    attempt: int = Field(default=0, ge=0, le=MAX_SEED)
