"""The working behind one row: its exponentials, and how one of its scores arises."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import leaky_relu

from gatviz.attention import gat_terms
from gatviz.explain.rounding import fixed, short
from gatviz.scene.model import Settings
from gatviz.scene.scoring import Scoring

# Outside this range of a row's top score, exp is too long to read or rounds to nothing.
_READABLE = (-3.0, 11.0)
_PRINTED_ENTRIES = 64  # a larger matrix would push the score off the screen


@dataclass(frozen=True)
class Exponentials:
    shifts: Tensor  # (receiver): the row's top score where it had to come off, otherwise 0
    exps: Tensor  # (receiver, sender)
    sums: Tensor  # (receiver)


def exponentials(masked: Tensor) -> Exponentials:
    """The softmax's numerators and denominators, for rows of masked scores."""
    top = masked.amax(dim=-1)
    unreadable = top.isfinite() & ((top < _READABLE[0]) | (top > _READABLE[1]))
    shifts = torch.where(unreadable, top, 0.0)
    exps = (masked - shifts[:, None]).exp()
    return Exponentials(shifts, exps, exps.sum(dim=-1))


def vector(numbers: Tensor) -> str:
    return "(" + ", ".join(map(short, numbers.tolist())) + ")"


def score_steps(scoring: Scoring, i: int, j: int, settings: Settings) -> list[tuple[str, str]]:
    """From the features of receiver i and sender j to their score, as (what, arithmetic) pairs."""

    def projected(matrix: str, row: int) -> Tensor:
        return scoring.projected[matrix][0, row]

    score = fixed(scoring.scores[0, i, j].item())
    steps = [
        ("receiver’s features h_i", vector(scoring.features[i])),
        ("sender’s features h_j", vector(scoring.features[j])),
    ]
    for name, drawn in scoring.parameters.items():
        if name == "a":
            steps.append(("a", vector(drawn[0])))
        elif name != "W_V" and drawn[0].numel() <= _PRINTED_ENTRIES:
            steps.append((f"rows of {name}", "  ".join(map(vector, drawn[0].T))))
    match scoring.rule:
        case "dot":
            query, key = projected("W_Q", i), projected("W_K", j)
            product = fixed((query @ key).item())
            scaling = f"{product} / √{len(key)} = {score}"
            steps += [
                ("query q = W_Q h_i", vector(query)),
                ("key k = W_K h_j", vector(key)),
                ("q · k", f"{_products(query, key)} = {product}"),
                ("score = q · k / √d", scaling) if settings.scaled else ("score, unscaled", score),
            ]
        case "gat":
            a = scoring.parameters["a"][0]
            receivers, senders = gat_terms(scoring.projected["W"][0], a)
            terms = receivers[i], senders[j]
            steps += [("W h_i", vector(projected("W", i))), ("W h_j", vector(projected("W", j)))]
            for role, half, row, term in zip(
                ("receiver", "sender"), a.chunk(2), (i, j), terms, strict=True
            ):
                products = _products(half, projected("W", row))
                steps.append((f"{role} term", f"{products} = {fixed(term.item())}"))
            total = fixed((terms[0] + terms[1]).item())
            steps.append(("score, from their sum", f"LeakyReLU({total}) = {score}"))
        case "gatv2":
            receiver, sender = projected("W_r", i), projected("W_s", j)
            hidden = leaky_relu(receiver + sender, settings.slope)
            steps += [
                ("W_r h_i", vector(receiver)),
                ("W_s h_j", vector(sender)),
                ("z = LeakyReLU of their sum", vector(hidden)),
                ("score = a · z", f"{_products(scoring.parameters['a'][0], hidden)} = {score}"),
            ]
    return steps


def _products(left: Tensor, right: Tensor) -> str:
    def factor(number: float) -> str:
        return f"({short(number)})" if number < 0 else short(number)

    pairs = zip(left.tolist(), right.tolist(), strict=True)
    return " + ".join(f"{factor(a)} × {factor(b)}" for a, b in pairs)
