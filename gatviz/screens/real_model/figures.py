"""The two predictions, and every head at a glance."""

import torch

from gatviz.explain.rounding import fixed
from gatviz.models.language_model import Prediction
from gatviz.scene.figures import Bar, Bars, Figure, Matrix, NextWord, Text, Tone
from gatviz.screens.real_model.runs import Answer
from gatviz.screens.real_model.sentences import gap_fault, percent, perplexity

ON_GRAPH, AS_TRAINED = "On your graph", "As trained"
_LIMITS = "One head is not an explanation. The sides share scores in layer 1 only."
WORDS = 4
MOST_IN_ONE_COLUMN = 12
SURPRISE_SCALE = 25  # nats in a full bar, so that bars can be compared as the graph changes


def predictions(answer: Answer) -> Figure:
    causal = answer.question.model.causal
    title = "The next token" if causal else "The model fills the gap with"
    ours, trained = answer.on_graph.prediction, answer.trained.prediction
    if not (ours and trained):
        return Figure("Attention only", [Text(gap_fault(answer))])
    top = max(ours.top[0][1], trained.top[0][1])

    def bars(side: str, prediction: Prediction, tone: Tone) -> Bars:
        rows: list[Bar] = []
        for at, (word, chance) in enumerate(prediction.top[:WORDS]):
            appends = (
                f"{len(answer.question.tokens.ids)} {prediction.top_ids[at]}" if causal else ""
            )
            rows.append(NextWord(word, chance, percent(chance), strong=at == 0, appends=appends))
        return Bars(rows, tone, top, title=side, quantity="probability")

    parts = [bars(ON_GRAPH, ours, "gat"), bars(AS_TRAINED, trained, "transformer")]
    return Figure(title, parts)


def surprise(answer: Answer) -> Figure | None:
    """Only a model that predicts the next token has any, and only from the second token on."""
    ours, trained = answer.on_graph.prediction, answer.trained.prediction
    if not (ours and trained and ours.surprise):
        return None
    tokens = zip(answer.question.tokens.names[1:], ours.surprise, trained.surprise, strict=True)
    bars = [
        Bar(name, value, fixed(value, 1), id=at, tick=tick)
        for at, (name, value, tick) in enumerate(tokens, start=1)
    ]
    half, top = (len(bars) + 1) // 2, max(SURPRISE_SCALE, *ours.surprise, *trained.surprise)
    columns = [bars[:half], bars[half:]] if len(bars) > MOST_IN_ONE_COLUMN else [bars]
    return Figure(
        f"Surprise: perplexity {perplexity(ours)}",  # a projector shows no captions
        [Bars(column, top=top, quantity="surprise") for column in columns],
        f"as trained {perplexity(trained)}",
        "Bars: −ln p on your graph. Ticks: as trained",
    )


def every_head(answer: Answer, token: int) -> Figure:
    """How much of the token's attention, as trained, the graph forbids in each head."""
    model, name = answer.question.model, answer.question.tokens.names[token]
    weights = answer.trained.weights()[:, :, token]
    cut = answer.trained.mask[token] & ~answer.on_graph.mask[token]
    if cut.any():
        cells, caption = weights[..., cut].sum(dim=-1), f"“{name}”: the share cut"
    else:
        # Idle heads rest on an encoder's two special tokens, which would hide the busy ones.
        ignored = torch.tensor([token] if model.causal else [token, 0, weights.shape[-1] - 1])
        cells = weights.index_fill(-1, ignored, 0).amax(dim=-1)
        caption = f"“{name}”: top weight on a word"
    grid = Matrix(
        cells,
        rows=[str(layer + 1) for layer in range(model.layers)],
        columns=[str(head + 1) for head in range(model.heads)],
        axes=("layer", "head"),
        sets=("controls.layer", "controls.head"),
    )
    return Figure(
        "Every head", [grid, Text(_LIMITS, "small")], caption, "Pick a head to see it", stacked=True
    )
