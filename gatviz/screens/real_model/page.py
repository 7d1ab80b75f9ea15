"""What the page shows: the model's answer, or why there is none yet."""

import math
from dataclasses import dataclass, replace

from gatviz.jobs import JOBS, Wait
from gatviz.scene.comparison import Sides, scene_links
from gatviz.scene.controls import request
from gatviz.scene.figures import Control, Figure, Text
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.scene.source import Source
from gatviz.screens.real_model.catalogue import BERT, GPT2, listed
from gatviz.screens.real_model.figures import (
    AS_TRAINED,
    ON_GRAPH,
    every_head,
    predictions,
    surprise,
)
from gatviz.screens.real_model.loading import Loader, installed, loader_of
from gatviz.screens.real_model.runs import Answer, Question
from gatviz.screens.real_model.scenes import Controls, example_of, listing_of
from gatviz.screens.real_model.sentences import CAUSAL, conclusion, facts
from gatviz.screens.real_model.toolbar import choosing, toolbar

_INVITATION = (
    "Each word of your sentence is a node. A trained language model reads the sentence twice: as "
    "it was trained, and only along the edges of your graph. Cut a word out of the graph, "
    "and see what the model says without it."
)
_MARKS = "[CLS] and [SEP] mark the text’s start and end."
_TERMS = "A layer is one round of attention, and a head is one of several attentions in it."
_CHANGES = (
    "The pattern counts the model’s tokens, and your edits follow the words, in order. Edits past "
    "the last word are left out, and every token reads itself."
)


@dataclass(frozen=True)
class Loading(Wait):
    loader: Loader

    def is_over(self) -> bool:
        return not self.loader.progress

    def status(self) -> str:
        return self.loader.progress


def waiting(scene: Scene, question: Question) -> Page:
    """A board that has an earlier answer on these tokens keeps it up, with this caption."""
    caption = (
        f"waiting: {question.status()}" if JOBS.ahead_of(question) else "waiting for the model…"
    )
    return Page(
        panels=["predictions"],
        edits=[],
        controls=toolbar(scene, question.model.causal),
        source=None,
        note=_note(scene, question.model.causal),
        figures={"predictions": Figure("The model’s answer", [], caption)},
        defaults=Controls.of(scene),
        waits_for=question,
        subject=_subject(scene),
    )


def answered(scene: Scene, answer: Answer) -> Page:
    model, controls = answer.question.model, Controls.of(scene)
    layer, head = min(controls.layer, model.layers - 1), min(controls.head, model.heads - 1)
    heads, links = slice(head, head + 1), scene_links(scene)
    ours, trained = answer.on_graph.trace(layer, heads), answer.trained.trace(layer, heads)
    # The board masks by the drawing, which may have arrows that causality or a window forbids.
    unusable = links.mask() & trained.masked.isneginf()
    ours = replace(ours, scores=ours.scores.masked_fill(unusable, -math.inf))
    # Another model may scale its scores otherwise, cap them or add a bias.
    rule = "q_i · k_j / √d" if controls.model in (BERT, GPT2) else "the model’s own score"
    rules = [{"rule": f"s_ij = {rule}", "remark": ""}] * 2
    place = f"layer {layer + 1}, head {head + 1}"
    name = scene.drawing.names[scene.selected_row]
    figures = {"predictions": predictions(answer)}
    if figure := surprise(answer):
        figures["surprise"] = figure
    return Page(
        panels=["graph", *figures, "conclusion", "heads", "heatmaps", "worked"],
        edits=["edges"],
        controls=toolbar(scene, model.causal),
        titles=(ON_GRAPH, AS_TRAINED),
        imposed={"self_loops": True, "causal": model.causal},
        source=Source(Sides(ours, trained, links), rules, follows_edges=True),
        facts=facts(answer),
        note=_note(scene, model.causal),
        conclusion=conclusion(answer),
        figures=figures | {"heads": every_head(answer, scene.selected_row)},
        headings={
            "graph": (f"What “{name}” reads", place),
            "heatmap0": (ON_GRAPH, "a GAT’s mask, in every layer"),
            "heatmap1": (AS_TRAINED, f"the {'causal' if model.causal else 'complete'} graph"),
        },
        defaults=controls,
        subject=_subject(scene),
    )


def without_model(scene: Scene) -> Page:
    if not listed():
        return replace(notice(scene, "The host has switched this page off."), controls=[])
    if not (listing := listing_of(scene)):
        return notice(
            scene,
            f"This scene uses the model “{Controls.of(scene).model[:100]}”, which is not on this "
            "server’s list, so nothing was fetched. Choose a model above.",
        )
    if not installed():
        return notice(
            scene,
            "This page needs the transformers library. Run “pip install -r requirements.txt”, or "
            "install gatviz with its extra, “gatviz[models]”. Then start the app again.",
        )
    loader = loader_of(listing)
    if loader.progress or loader.model:  # it may have arrived since the caller looked
        return replace(notice(scene, _INVITATION, loader.progress), waits_for=Loading(loader))
    label, detail = loader.offer()
    return notice(scene, _INVITATION, detail, button=request(label, "load", primary=True))


def notice(scene: Scene, *lines: str, button: Control | None = None) -> Page:
    parts = [Text(line) for line in lines if line]
    title = "A real language model, on the graph that you draw"
    figure = Figure(title, parts, stacked=True, controls=[button] if button else [])
    return Page(
        panels=["notice"],
        edits=[],
        controls=choosing(scene),
        source=None,
        figures={"notice": figure},
    )


def _subject(scene: Scene) -> str:
    controls = Controls.of(scene)
    return f"{controls.model} {controls.text}"


def _note(scene: Scene, causal: bool) -> tuple[str, str]:
    title, advice = _advice(scene, causal)
    marks = [_MARKS] if "[CLS]" in scene.drawing.names else []
    return title, " ".join([advice, *marks, _TERMS])


def _advice(scene: Scene, causal: bool) -> tuple[str, str]:
    controls = Controls.of(scene)
    if controls.changes:
        return "Your mask", f"{_CHANGES} {CAUSAL * causal}".strip()
    if example := example_of(controls):
        return example.title, f"{example.hint} {CAUSAL * causal}".strip()
    if causal and "[MASK]" in controls.text:
        return "Your sentence", "This model continues a text, and reads “[MASK]” as plain letters."
    if causal:
        return "Your sentence", CAUSAL
    if "[MASK]" not in controls.text:
        return "Your sentence", "Pick a word to see what it reads."
    return "Your sentence", "Cut a word, and see whether the answer needs it."
