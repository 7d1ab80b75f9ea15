"""The board with no server: one page with its script and numbers inline, and that page framed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from html import escape

from gatviz.attention import Trace
from gatviz.board.contract import Results, Update
from gatviz.board.document import Document
from gatviz.board.html_page import BARE_BODY, html_page
from gatviz.board.payload import frames_of, results_of, update_for
from gatviz.explain.sentences import counted, explain_row
from gatviz.scene import controls, shared_controls
from gatviz.scene.comparison import Sides, compare_scene
from gatviz.scene.examples import EXAMPLES, open_example, opening_scene
from gatviz.scene.figures import Control
from gatviz.scene.model import Quiz, Scene
from gatviz.scene.page import ALL_EDITS, Page
from gatviz.scene.scoring import Scoring
from gatviz.scene.source import Source

Note = tuple[str, str]  # a title and a text
_AS_GIVEN = {"rule": "s_ij as given", "remark": ""}


@dataclass(frozen=True)
class Given:
    """A caller's numbers in place of the scene's, and what to say of them."""

    sides: Sides  # with every head
    note: Note | None = None
    lost: Mapping[int, int] = field(default_factory=dict)  # by row: its senders that are not shown


def web_page(scene: Scene, given: Given | None = None) -> str:
    """One HTML page that needs no server and no network."""
    call = "mount(main, gatvizBoard.documentHost(main, data))"
    return html_page("GAT and Transformer", BARE_BODY, standalone_update(scene, given), call)


def framed(page: str, summary: str) -> str:
    """For a notebook. A frame keeps keys and styles apart, whichever way the host treats scripts.

    A host that distrusts the notebook removes the frame, and shows the text inside it.
    """
    source = escape(page, quote=False).replace("'", "&#39;")
    return (
        '<iframe title="GAT and Transformer attention" allow="fullscreen" '
        f"style=\"display: block; width: 100%; height: 760px; border: 0\" srcdoc='{source}'>"
        f"{escape(summary)}. To see its board, trust this notebook or run the cell.</iframe>"
    )


def standalone_update(scene: Scene, given: Given | None = None) -> Update:
    """All that Python would ever say about this scene. What would need more is left out."""
    scene = scene.with_view(score_open=False, head=scene.shown_head).but(quiz=Quiz())
    typed = not given and not scene.settings.uses_weights
    sides = given.sides if given else compare_scene(scene, every_head=True)
    rules = (_AS_GIVEN,) * 2 if given and not scene.settings.uses_weights else ()
    sources = [
        Source(None if typed else _head_of(sides, at), rules) for at in range(len(sides.gat.output))
    ]
    page = Page(
        edits=ALL_EDITS if typed else ("edges",),
        controls=_controls(len(sources), typed),
        source=sources[0],
        titles=scene.drawing.side_titles,
        note=given.note if given else None if typed else _untrained_note(scene),
    )
    heads = [_results(scene, source, given.lost if given else {}) for source in sources]
    update = update_for(Document(scene, session="standalone"), page)
    update["results"] = heads[0]
    update["frames"] = [
        {"scene": {"view": {**vars(scene.view), "head": at}}, "results": results if at else {}}
        for at, results in enumerate(heads)
    ]
    if start := update["status"]["scene"]:
        start["settings"]["heads"] = len(heads)  # a caller may give more than a scene can
    return update


def explorer_update() -> Update:
    """The explorer on typed scores and vectors, with a frame for each rule and each example."""
    start = opening_scene()
    modes = {"typed": "Scores", "vectors": "Vectors"}
    source = controls.choice("Where the scores come from", "settings.mode", modes, caption=False)
    more, *others = _controls(heads=1, typed=True)
    opened = {key: open_example(start, key) for key in EXAMPLES}
    examples = {key: scene for key, scene in opened.items() if scene.settings.mode in modes}
    buttons = [controls.request(EXAMPLES[key].title, "example", key) for key in examples]
    first = [controls.menu("Examples", *buttons), source, more]
    pages = {
        "typed": Page(controls=[*first, *others]),
        "vectors": Page(controls=[*first, shared_controls.SCALING, *others]),
    }
    rules = [start.with_settings(mode=mode, scaled=on) for mode in modes for on in (True, False)]
    frames = frames_of([(each, pages[each.settings.mode]) for each in (*rules, *examples.values())])
    places = enumerate(examples, start=len(rules))
    frames[0]["page"]["leadsTo"] = {f"example {key}": at for at, key in places}
    update = update_for(Document(start, "published", session="published"), pages["typed"])
    update["frames"] = frames
    return update


def _untrained_note(scene: Scene) -> Note:
    if scene.drawing.has_typed_weights:
        return (
            "Your numbers",
            f"All that you did not give is drawn from seed {scene.settings.seed}.",
        )
    return (
        "Random weights",
        f"Features and weights are drawn from seed {scene.settings.seed}, and are not trained. "
        "Each row is one node reading the others.",
    )


def _controls(heads: int, typed: bool) -> list[Control]:
    more = controls.menu(
        "More",
        shared_controls.SELF_LOOPS,
        shared_controls.CAUSAL,
        shared_controls.ARITHMETIC,
        shared_controls.STAGE,
        shared_controls.SIDES,
        *([controls.KEYS] if typed else []),
    )
    head = controls.choice("Head", "view.head", {at: str(at + 1) for at in range(heads)})
    return [more, *([head] if heads > 1 else []), controls.SPACE, shared_controls.PICTURE]


def _head_of(sides: Sides, head: int) -> Sides:
    def of_trace(trace: Trace) -> Trace:
        # Scores or values may be given once for all heads.
        parts = {name: part[head % len(part)][None] for name, part in vars(trace).items()}
        return Trace(**{name: part.detach() for name, part in parts.items()})

    def of_scoring(scoring: Scoring) -> Scoring:
        return replace(
            scoring,
            parameters={name: part[head, None] for name, part in scoring.parameters.items()},
            projected={name: part[head, None] for name, part in scoring.projected.items()},
            scores=scoring.scores[head, None],
        )

    scorings = sides.scorings and (of_scoring(sides.scorings[0]), of_scoring(sides.scorings[1]))
    return Sides(of_trace(sides.gat), of_trace(sides.transformer), sides.links, scorings)


def _results(scene: Scene, source: Source, lost: Mapping[int, int]) -> Results:
    results, sides = results_of(scene, source), source.sides(scene)
    results["outputs"] = results["localGap"] = None  # checks that Python repeats after each edit
    results["explains"] = False
    results["sentences"] = {
        node: _sentence(scene, sides, i, lost.get(i, 0)) for i, node in enumerate(scene.drawing.ids)
    }
    return results


def _sentence(scene: Scene, sides: Sides, i: int, lost: int) -> str:
    if lost:
        return (
            f"This row is not the whole graph’s: it lacks {counted(lost, 'sender')} outside the "
            "nodes on show. For its true weights, pass this node as node=."
        )
    return explain_row(scene.drawing.names, i, sides, scene.settings)
