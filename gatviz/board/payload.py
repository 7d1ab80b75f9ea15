"""What Python sends the board: whatever the browser cannot work out, and torch's outputs."""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import torch
from torch import Tensor

from gatviz.attention import gat_terms
from gatviz.board.contract import ExampleNote, Json, Origin, PackedSource, Results, Update
from gatviz.board.document import Document
from gatviz.charts.palette import DARK, LIGHT
from gatviz.explain.arithmetic import score_steps
from gatviz.explain.givens import givens
from gatviz.explain.headings import headings
from gatviz.explain.sentences import explain_row
from gatviz.scene.comparison import Sides
from gatviz.scene.examples import EXAMPLES
from gatviz.scene.figures import Picture, Text
from gatviz.scene.learning import runs_of
from gatviz.scene.model import CANVAS, MAX_MAGNITUDE, MAX_NAME, MAX_NODES, Scene
from gatviz.scene.page import Page
from gatviz.scene.revealed import Revealed, hides_anything, is_hidden, revealed_in
from gatviz.scene.scoring import Scoring
from gatviz.scene.source import Source
from gatviz.scene.vectors import STARTING_VECTORS

# Up to this size every row's sentence is sent, so that selecting one needs no trip to the server.
ALL_SENTENCES_UP_TO = 16

_SERVER_ONLY = ("source", "completed", "waits_for")
_CONSTANTS = {
    "palettes": {"light": asdict(LIGHT), "dark": asdict(DARK)},
    "limits": {"nodes": MAX_NODES, "name": MAX_NAME, "magnitude": MAX_MAGNITUDE, "canvas": CANVAS},
    "startingVectors": STARTING_VECTORS,
    "blank": Scene().model_dump(),
}


def update_for(document: Document, page: Page, deck: Json | None = None) -> Update:
    update: Update = {
        "status": document.status(),
        "page": _described(page),
        "results": results_of(page.showing(document.scene), page.source, document.holding),
        "constants": _CONSTANTS,
    }
    if deck and deck["version"] != document.deck_held:
        update["deck"] = deck
    return update


def frames_of(shown: Sequence[tuple[Scene, Page]]) -> list[Json]:
    """Answers in advance, each as its changes to the one before. They hold a quiz's rows too."""
    frames, before = [], dict[str, Json](scene={}, page={}, results={})
    for scene, page in shown:
        revealed = page.showing(scene).with_quiz(revealed_rows=scene.drawing.ids)
        frame = {
            "scene": scene.model_dump(),
            "page": _described(page),
            "results": dict(results_of(revealed, page.source)),
        }
        frames.append({part: _changes(before[part], frame[part]) for part in frame})
        before = frame
    return frames


def _changes(before: Json, after: Json) -> Json:
    return {name: new for name, new in after.items() if name not in before or before[name] != new}


def _described(page: Page) -> Json:
    fields = {name: value for name, value in vars(page).items() if name not in _SERVER_ONLY}
    if page.panels is not None:
        fields["figures"] = {name: f for name, f in page.figures.items() if name in page.panels}
    source = page.source and _described_source(page.source)
    return plain(fields) | {"source": source, "pending": page.waits_for is not None}


def _described_source(source: Source) -> Json:
    bias = None
    if source.bias:  # whole numbers, in a byte each
        steps = source.bias.penalty.clamp(max=255).to(torch.uint8).numpy().tobytes()
        bias = vars(source.bias) | {"penalty": base64.b64encode(steps).decode()}
    return {"given": bool(source.given), "follows_edges": source.follows_edges, "bias": bias}


def plain(value: Any) -> Any:
    """As JSON can hold it. A figure's parts say their kind."""
    if value is None or isinstance(value, (str, float, int)):
        return value
    if isinstance(value, (list, tuple, range)):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Tensor):
        return _packed(value.detach())
    kind = {"kind": type(value).__name__.lower()} if isinstance(value, Picture | Text) else {}
    return kind | plain(vars(value))


def encoded(update: Mapping[str, object]) -> str:
    """A stray −∞ or tensor fails here, loudly, and not in the browser."""
    return json.dumps(update, allow_nan=False, separators=(",", ":"))


def results_of(scene: Scene, source: Source | None, holding: str | None = None) -> Results:
    """The sentences and outputs that a quiz hides are left out."""
    rules = [{"rule": side["rule"], "remark": side["remark"]} for side in headings(scene)]
    results: Results = {
        "sourceKey": None,
        "source": None,
        "rules": [dict(rule) for rule in source.rules] if source and source.rules else rules,
        "sentences": {},
        "outputs": None,
        "origin": None,
        "localGap": None,
        "example": _example(scene.drawing.example),
        "givens": [],
        "explains": not (source and source.given),
        "runs": [],
    }
    if not (source and scene.drawing.nodes):
        return results
    sides = source.sides(scene)
    results["sentences"], results["origin"] = _sentences(scene, sides), _origin(scene, sides)
    results["givens"] = givens(scene, sides)
    if source.is_in_drawing(scene):
        results["runs"] = [] if scene.quiz.on else plain(runs_of(scene))
    else:
        packed = _packed_source(scene, sides)
        key = hashlib.blake2b(repr(packed).encode(), digest_size=12).hexdigest()
        results["sourceKey"], results["source"] = key, None if key == holding else packed
    # The browser applies a bias by itself, so these outputs would be those of other weights.
    if not (hides_anything(scene) or source.bias) and sides.gat.output.dtype == torch.float64:
        results["outputs"] = _packed(torch.cat([sides.gat.output, sides.transformer.output]))
        results["localGap"] = sides.local_gap() if scene.view.arithmetic else None
    return results


def _packed_source(scene: Scene, sides: Sides) -> PackedSource:
    shared = all(
        torch.equal(getattr(sides.gat, part), getattr(sides.transformer, part))
        for part in ("scores", "values")
    )
    pairs = zip((sides.gat, sides.transformer), sides.scorings or (None, None), strict=True)
    return {
        "ids": scene.drawing.ids,
        "sides": [
            {
                "scores": _packed(trace.scores),
                "values": _packed(trace.values),
                "scoring": _parts_of(scoring, scene.settings.scaled),
            }
            for trace, scoring in list(pairs)[: 1 if shared else 2]
        ],
    }


def _parts_of(scoring: Scoring | None, scaled: bool) -> Json:
    """What the scores are made of, for Geometry to draw."""
    if scoring is None:
        return {"rule": "typed"}
    if scoring.rule == "dot":
        queries, keys = (scoring.projected[name][0].tolist() for name in ("W_Q", "W_K"))
        return {"rule": "dot", "queries": queries, "keys": keys, "scaled": scaled}
    if scoring.rule == "gat":
        receivers, senders = gat_terms(scoring.projected["W"][0], scoring.parameters["a"][0])
        return {"rule": "gat", "receivers": receivers.tolist(), "senders": senders.tolist()}
    return {"rule": scoring.rule}


def _sentences(scene: Scene, sides: Sides) -> dict[int, str]:
    ids, names = scene.drawing.ids, scene.drawing.names
    rows = range(len(ids)) if len(ids) <= ALL_SENTENCES_UP_TO else [scene.selected_row]
    shown = (i for i in rows if not is_hidden(scene.quiz, ids[i]))
    return {ids[i]: explain_row(names, i, sides, scene.settings) for i in shown}


def _origin(scene: Scene, sides: Sides) -> Origin | None:
    ids, sender = scene.drawing.ids, scene.view.sender
    if sides.scorings is None or not scene.view.score_open or sender not in ids:
        return None
    i, j = scene.selected_row, ids.index(sender)
    if revealed_in(scene.quiz, ids[i]) < Revealed.SCORES:
        return None
    scorings = sides.scorings[:1] if scene.settings.same_rule else sides.scorings
    steps = [score_steps(scoring, i, j, scene.settings) for scoring in scorings]
    return {"receiver": ids[i], "sender": ids[j], "steps": steps}


def _example(key: str) -> ExampleNote | None:
    if example := EXAMPLES.get(key):
        return {
            "key": key,
            "title": example.headline or example.title,
            "note": example.note,
            "credit": example.credit,
            "needs": example.needs,
        }
    return None


def _packed(matrix: Tensor) -> str:
    """Raw bytes: exact, and far quicker to write than JSON numbers."""
    return base64.b64encode(matrix.double().numpy().tobytes()).decode()
