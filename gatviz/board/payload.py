"""What Python sends the board: whatever the browser cannot work out, and torch's outputs."""

import base64
import hashlib
import json
from dataclasses import asdict
from typing import Any

import torch
from torch import Tensor

from gatviz.attention import gat_terms
from gatviz.board.contract import ExampleNote, Json, Origin, Results, Source, Update
from gatviz.board.document import Document
from gatviz.charts.palette import DARK, LIGHT
from gatviz.explain.arithmetic import score_steps
from gatviz.explain.headings import headings
from gatviz.explain.sentences import AttentionRow, explain_row
from gatviz.scene.comparison import Sides, compare_scene
from gatviz.scene.examples import EXAMPLES
from gatviz.scene.figures import Picture, Text
from gatviz.scene.model import CANVAS, MAX_MAGNITUDE, MAX_NAME, MAX_NODES, Scene
from gatviz.scene.page import Page
from gatviz.scene.revealed import Revealed, hides_anything, is_hidden, revealed_in
from gatviz.scene.scoring import Scoring
from gatviz.scene.vectors import STARTING_VECTORS
from gatviz.teaching.givens import givens
from gatviz.teaching.quiz import questions

# Up to this size every row's sentence is sent, so that selecting one needs no trip to the server.
ALL_SENTENCES_UP_TO = 16

_SERVER_ONLY = ("sides", "completed", "waits_for")
_CONSTANTS = {
    "palettes": {"light": asdict(LIGHT), "dark": asdict(DARK)},
    "limits": {"nodes": MAX_NODES, "name": MAX_NAME, "magnitude": MAX_MAGNITUDE, "canvas": CANVAS},
    "startingVectors": STARTING_VECTORS,
    "blank": Scene().model_dump(),
}


def update_for(document: Document, page: Page) -> Update:
    scene = page.showing(document.scene)
    described = _described(page)
    results = results_of(scene, page.attention, document.holding, page.sides)
    if page.bias:  # whole numbers, in a byte each
        steps = page.bias.penalty.clamp(max=255).to(torch.uint8).numpy().tobytes()
        described["bias"]["penalty"] = base64.b64encode(steps).decode()
    if page.bias:  # the browser applies it, so torch's outputs are those of other weights
        results["outputs"] = results["localGap"] = None
    return {
        "status": document.status(),
        "page": described,
        "results": results,
        "constants": _CONSTANTS,
    }


def _described(page: Page) -> Json:
    fields = {name: value for name, value in vars(page).items() if name not in _SERVER_ONLY}
    if page.panels is not None:
        fields["figures"] = {name: f for name, f in page.figures.items() if name in page.panels}
    return _plain(fields) | {"pending": page.waits_for is not None}


def _plain(value: Any) -> Any:
    """As JSON can hold it. A figure's parts say their kind."""
    if value is None or isinstance(value, (str, float, int)):
        return value
    if isinstance(value, (list, tuple, range)):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, Tensor):
        return _packed(value.detach())
    kind = {"kind": type(value).__name__.lower()} if isinstance(value, Picture | Text) else {}
    return kind | _plain(vars(value))


def encoded(update: Update) -> str:
    """A stray −∞ or tensor fails here, loudly, and not in the browser."""
    return json.dumps(update, allow_nan=False, separators=(",", ":"))


def results_of(
    scene: Scene, attention: bool = True, holding: str | None = None, sides: Sides | None = None
) -> Results:
    """What a quiz hides is never sent."""
    results: Results = {
        "sourceKey": None,
        "source": None,
        "rules": [{"rule": side["rule"], "remark": side["remark"]} for side in headings(scene)],
        "sentences": {},
        "outputs": None,
        "origin": None,
        "localGap": None,
        "example": _example(scene.drawing.example),
        "questions": questions(scene),
        "givens": [],
        "explains": sides is None,
    }
    if not (attention and scene.drawing.nodes):
        return results
    sides = sides or compare_scene(scene)
    results["sentences"], results["origin"] = _sentences(scene, sides), _origin(scene, sides)
    results["givens"] = givens(scene, sides)
    if scene.settings.mode == "random":
        source = _source(scene, sides)
        key = hashlib.blake2b(repr(source).encode(), digest_size=12).hexdigest()
        results["sourceKey"], results["source"] = key, None if key == holding else source
    if not hides_anything(scene) and sides.gat.output.dtype == torch.float64:
        results["outputs"] = _packed(torch.cat([sides.gat.output, sides.transformer.output]))
        results["localGap"] = sides.local_gap() if scene.view.arithmetic else None
    return results


def _source(scene: Scene, sides: Sides) -> Source:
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

    def sentence(i: int) -> str:
        gat, transformer = (AttentionRow.of(trace, i) for trace in (sides.gat, sides.transformer))
        return explain_row(names, i, gat, transformer, scene.settings)

    return {ids[i]: sentence(i) for i in rows if not is_hidden(scene.quiz, ids[i])}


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
