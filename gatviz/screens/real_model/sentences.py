"""What the graph did to the model, in words that are computed from its two runs."""

from collections.abc import Sequence

import torch

from gatviz.explain.rounding import fixed
from gatviz.models.language_model import Prediction
from gatviz.scene.page import Scalar
from gatviz.screens.real_model.runs import Answer

CAUSAL = "This model is causal, so your graph is cut to that: no token reads a later one."


def percent(probability: float) -> str:
    if probability < 0.0005:
        return "under 0.1%"
    return "over 99.9%" if probability >= 0.9995 else f"{fixed(100 * probability, 1)}%"


def perplexity(prediction: Prediction) -> str:
    value = prediction.perplexity
    return fixed(value, 1) if value < 999.95 else f"{value:,.0f}"


def conclusion(answer: Answer) -> str:
    if answer.question.mask is None:
        return "This is the graph that the model was trained on, so the sides agree. Cut something."
    ours, trained = answer.on_graph.prediction, answer.trained.prediction
    effect = [_effect(ours, trained)] if ours and trained else []
    if ours and trained and ours.surprise:
        effect.append(f"The perplexity is {perplexity(ours)}, against {perplexity(trained)}.")
    return " ".join([_cut(answer), *effect, "The model was not trained on this graph."])


def facts(answer: Answer) -> dict[str, Scalar]:
    ours, trained = answer.on_graph.prediction, answer.trained.prediction
    same_word = bool(ours and trained and ours.logits.argmax() == trained.logits.argmax())
    known: dict[str, Scalar] = {"same_word": same_word, "scores": int(answer.on_graph.mask.sum())}
    if ours and trained and ours.surprise:
        known |= {"perplexity": ours.perplexity, "trained_perplexity": trained.perplexity}
    return known


def gap_fault(answer: Answer) -> str:
    """Why there is no prediction."""
    gap, count = answer.question.model.gap, len(answer.question.tokens.gaps)
    if count:
        return f"This text has {count} gaps. Keep one {gap}, and the model will fill it."
    return f"With no gap, there is no word to predict. To get one, put {gap} in place of a word."


def _cut(answer: Answer) -> str:
    names = answer.question.tokens.names
    possible = answer.trained.mask & ~torch.eye(len(names), dtype=torch.bool)
    allowed = answer.on_graph.mask & possible
    lost = possible & ~allowed
    unread = possible.any(dim=0) & ~allowed.any(dim=0)
    if not allowed.any():
        return "Each token reads only itself."
    if 0 < unread.sum() <= 3 and not lost[~unread][:, ~unread].any():
        words = _quoted([names[at] for at in unread.nonzero().flatten().tolist()])
        return f"No other token reads {words}, in any layer."
    cells = lost.nonzero().tolist()
    receiver, sender = (names[at] for at in cells[-1])
    if len(cells) == 1:
        return f"“{receiver}” cannot read “{sender}” directly."
    if cells == [cells[-1][::-1], cells[-1]]:
        return f"“{sender}” and “{receiver}” cannot read each other directly."
    return f"Your graph keeps {allowed.sum()} of the {possible.sum()} ways to read another token."


def _effect(ours: Prediction, trained: Prediction) -> str:
    (word, before), index = trained.top[0], int(trained.logits.argmax())
    after = float(ours.probabilities[index])
    if percent(before) == percent(after):
        change = f"“{word}” stays at {percent(after)}"
    else:
        way = "falls" if after < before else "rises"
        change = f"“{word}” {way} from {percent(before)} to {percent(after)}"
    if ours.logits.argmax() == index:
        return f"{change}, and is still first."
    return f"{change}, and “{ours.top[0][0]}” takes its place."


def _quoted(words: Sequence[str]) -> str:
    return " or ".join(f"“{word}”" for word in words)
