"""What a page puts on the board beside the scene: panels, controls, and the edits it allows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from gatviz.scene.comparison import Sides
from gatviz.scene.model import Quiz, Scene

Panel = Literal["graph", "complete", "heatmaps", "keys", "values", "worked"]
Edit = Literal["nodes", "edges", "numbers"]
ALL_EDITS: tuple[Edit, ...] = get_args(Edit)

Scalar = bool | int | float | str
Control = Mapping[str, Any]  # made by the functions of `board/controls.py`


@dataclass(frozen=True)
class Page:
    panels: Sequence[Panel] | None = None  # by default, those of the scene's picture
    edits: Sequence[Edit] = ALL_EDITS
    controls: Sequence[Control] = ()
    titles: tuple[str, str] = ("GAT", "Transformer")
    whole: bool = False  # the board is the page, with a note, a quiz's controls and Present
    attention: bool = True  # false for a plain graph
    imposed: Mapping[str, Scalar] = field(default_factory=dict)  # settings, in place of the scene's
    hidden: Quiz | None = None  # in place of the scene's quiz
    sides: Sides | None = None  # the page's own traces, in place of the scene's

    def showing(self, scene: Scene) -> Scene:
        if self.imposed:
            scene = scene.with_settings(**self.imposed)
        return scene.but(quiz=self.hidden) if self.hidden else scene
