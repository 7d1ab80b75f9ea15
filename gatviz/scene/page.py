"""A page as data: what it puts on the board beside the scene, and how it follows from the scene."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, Self, get_args

from gatviz.jobs import JOBS, Wait
from gatviz.scene.figures import Control, Figure, NodeColours
from gatviz.scene.model import InputError, Part, Scene
from gatviz.scene.source import Source

Panel = str  # graph, complete, heatmaps, keys, values, worked, conclusion, or a figure's name
Edit = Literal["nodes", "edges", "numbers"]
ALL_EDITS: tuple[Edit, ...] = get_args(Edit)

Scalar = bool | int | float | str
SceneEdit = Callable[[Scene, str], Scene]  # it takes the text of a request


class PageControls(Part):
    """A page's own controls, which `Scene.controls` holds. Each field needs a default."""

    @classmethod
    def of(cls, scene: Scene) -> Self:
        """A link may hold anything, so what does not fit gives way to the default."""
        controls = cls()
        for name in cls.model_fields.keys() & scene.controls.keys():
            with suppress(InputError):
                controls = controls.but(**{name: scene.controls[name]})
        return controls


@dataclass(frozen=True)
class Page:
    panels: Sequence[Panel] | None = None  # by default, those of the scene's picture
    edits: Sequence[Edit] = ALL_EDITS
    controls: Sequence[Control] = ()
    source: Source | None = field(default_factory=Source)  # none for a plain graph
    imposed: Mapping[str, Scalar] = field(default_factory=dict)  # settings, in place of the scene's
    defaults: PageControls = field(default_factory=PageControls)  # the controls in force
    uses_drawing: bool = True  # otherwise a link to the page leaves the visitor's drawing in place

    note: tuple[str, str] | None = None  # a title and a line, above the panels
    conclusion: str = ""
    facts: Mapping[str, Scalar] = field(default_factory=dict)  # for a goal to ask about
    titles: tuple[str, str] = ("GAT", "Transformer")
    only_side: Literal["gat", "transformer"] | None = None  # in place of the scene's choice
    figures: Mapping[str, Figure] = field(default_factory=dict)  # one in no panel is for the CSV
    # A title and a caption for "graph", "complete", "keys", "values", "heatmap0" or "heatmap1".
    headings: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    colours: Mapping[str, NodeColours] = field(default_factory=dict)  # for "graph" or "complete"
    # The rules of masks. With these, the browser follows the selection and "layers" by itself.
    patterns: Mapping[str, Mapping[str, object]] | None = None

    completed: Scene | None = None  # the scene with what follows from it, such as a text's tokens
    waits_for: Wait | None = None  # until that is over, the page holds no result
    subject: str = ""  # while a page waits, the board keeps up the last one with the same subject

    @property
    def is_final(self) -> bool:
        """Whether its scene will always give this page. A notice may be about the server."""
        return self.waits_for is None and "notice" not in self.figures

    def showing(self, scene: Scene) -> Scene:
        return scene.with_settings(**self.imposed) if self.imposed else scene


@dataclass(frozen=True)
class Screen:
    """One of the app's pages."""

    name: str  # in a scene, in an address, and of its script in pages/
    title: str
    page: Callable[[Scene], Page]  # it starts nothing, and knows no visitor
    start: Callable[[], Scene] | None = None  # its own scene; with none, it shows Explore's
    requests: Mapping[str, SceneEdit] = field(default_factory=dict)
    view_named: SceneEdit | None = None  # for addresses with `?view=`
    takes_any_graph: bool = True  # otherwise Open sends a graph to Explore
    show_drawing: Callable[[Scene], Scene] = lambda scene: scene  # after a graph is opened
    is_topic: bool = True  # the topics share a menu, so that the links fit a phone
    is_offered: Callable[[], bool] = lambda: True  # a host may switch a page off
    # Whether Export writes the explorer's attention out as HTML, Python and LaTeX, and a caveat.
    exports_attention: bool = False
    export_note: str = ""

    def finished(self, scene: Scene, seconds: float) -> tuple[Scene, Page]:
        """The completed scene and its page, with every result. It raises `TimeoutError`."""
        deadline = time.monotonic() + seconds
        while (page := self.page(scene)).waits_for:
            scene = page.completed or scene
            if not JOBS.finish(page.waits_for, deadline):
                raise TimeoutError
        return page.completed or scene, page
