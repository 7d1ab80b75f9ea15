"""Compare a function (q, k, v, mask) → output with torch, and name its mistake."""

import warnings
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from io import StringIO
from itertools import product
from typing import Any

import torch
from torch import Tensor

from gatviz.api.checking.calling import MEANINGS, Caller, Case, callers, first
from gatviz.api.checking.report import Report
from gatviz.api.checking.running import Fault, Float32, Refusal
from gatviz.explain.sentences import counted
from gatviz.models import mistakes

TOLERANCE = 1e-4
LARGE_SCORE = 40  # −20 does not hide a score so large, but the −100 of some real models does
Run = tuple[Case, Tensor]  # a case, and the function's output


def check_function(function: Callable[..., Any], meaning: str) -> Report:
    meanings = [meaning, "ones"] if meaning == "allowed" else [meaning]
    try:
        with warnings.catch_warnings(), torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)  # Dropout then gets the same report each time.
            warnings.simplefilter("ignore")  # Trying shapes and overflows provokes them.
            with redirect_stdout(StringIO()):
                taken = callers(function, meanings)
            try:
                taken[0](taken[0].case())  # The one call that may print.
            except Refusal as why:
                raise Fault(f"{why}\nIt was given {taken[0]}. No other shape worked.") from why
            with redirect_stdout(StringIO()), Float32():
                reports = [_examine(caller) for caller in taken]
    except Fault as fault:
        return Report([str(fault)], [f"Assumed: the mask is {MEANINGS[meaning][0]}."])

    report = next((report for report in reports if not report.passed), reports[-1])
    shapes = "; ".join(map(str, taken))
    remarks = [
        f"Assumed: the last two axes are (token, channel), after any batch and heads, and the "
        f"mask is {MEANINGS[taken[0].meaning][0]}.",
        f"It takes {shapes}.",
    ]
    faults = [*report.faults]
    if faults and any(reports):
        right, wrong = taken[[*map(bool, reports)].index(True)], taken[reports.index(report)]
        faults.append(f"It is right for {right}, but silently wrong for {wrong}.")
    return replace(report, faults=faults, remarks=[*report.remarks, *remarks])


def _examine(caller: Caller) -> Report:
    graph = caller.case()
    unmasked = graph._replace(mask=torch.ones_like(graph.mask))
    causal = graph._replace(mask=unmasked.mask.tril())
    try:
        runs = [(unmasked, caller(unmasked, omit_mask=True))]
    except Refusal as why:
        raise Fault(f"{why}\nThat was with no mask, so that every pair may be read.") from why
    runs += [(case, caller(case)) for case in (causal, graph)]
    remarks = [_empty_row(caller, graph)]
    for need, case in {
        "values as wide as its keys": caller.case(value_size=5),
        "as many queries as keys": caller.case(n=9),
    }.items():
        try:
            runs.append((case, caller(case)))
        except Refusal:
            remarks.append(f"It needs {need}.")

    wrong = [run for run in runs if _differs(*run)]
    shown = graph if wrong and not _differs(*runs[1]) else causal
    yours, mask = _weights(caller, shown), first(shown.mask)
    leaks = int((yours[~mask].abs() > TOLERANCE).sum())
    leaks_if_large = bool((_weights(caller, _contrary(causal))[0, 1:] > TOLERANCE).any())
    is_finite = bool(caller(unmasked._replace(q=graph.q * 1000), omit_mask=True).isfinite().all())
    checks = {
        "With no mask, the outputs are right": not _differs(*runs[0]),
        "With a mask, the outputs are right": not any(_differs(*run) for run in runs[1:]),
        "Each row adds to 1": _close(yours.sum(-1), torch.ones(len(yours))),
        "Forbidden pairs get no weight": _close(yours[~mask], torch.tensor(0.0))
        and not leaks_if_large,
        "Large scores stay finite": is_finite,
    }
    faults = []
    if wrong:
        what = "gives NaN" if wrong[0][1].isnan().any() else "differs from torch's"
        what = f"reads {counted(leaks, 'pair')} that its mask forbids" if leaks else what
        faults.append(f"Your attention {what}. {_named(runs) or _smallest(caller, wrong[0])}")
    elif leaks_if_large:
        faults.append(f"Scores of ±{LARGE_SCORE} get through your mask. Fill with −∞.")
    if not is_finite and runs[0][1].isfinite().all():
        faults.append("Large scores overflow. Subtract each row's largest score before exp.")
    if any(not _close(output, caller(case)) for case, output in runs[1:]):
        faults = ["The same inputs gave different outputs. Turn dropout off to check it."]
    elif caller.lead:
        others_doubled = (torch.cat([x[:1], 2 * x[1:]]) for x in graph[:3])
        moved = caller(graph._replace(**dict(zip("qkv", others_doubled, strict=True))))
        checks["The items of a batch stay apart"] = is_apart = _close(moved[0], runs[2][1][0])
        if not is_apart:
            faults.append("One item of a batch changes another's output. Count axes from the end.")
    doubts, (_, *beside) = [], caller.returns(shown)
    has_weights = any(x.shape[-2:] == yours.shape and _close(first(x), yours) for x in beside)
    if beside and not has_weights and not wrong:
        doubts.append("Only the output is checked. What comes with it is not the weights it used.")
    expected = _weights(Case.expected, shown)
    return Report(faults, remarks, [*checks.items()], yours, expected, mask, doubts)


def _contrary(causal: Case) -> Case:
    """Row 0 scores the one token that it may read very low, and all the others very high."""
    q = torch.full_like(causal.q, (LARGE_SCORE / causal.q.size(-1) ** 0.5) ** 0.5)
    return causal._replace(q=q, k=torch.cat([-q[..., :1, :], q[..., 1:, :]], -2))


def _close(a: Tensor, b: Tensor) -> bool:
    return torch.allclose(a, b, rtol=TOLERANCE, atol=TOLERANCE, equal_nan=True)


def _differs(case: Case, output: Tensor) -> bool:
    return not _close(output, case.expected())


def _weights(attention: Callable[[Case], Tensor], case: Case) -> Tensor:
    """With the identity as the values, the output holds the weights, and any residual."""
    identity = torch.eye(*case.v.shape[-2:]).expand_as(case.v)
    weights = attention(case._replace(v=identity)) - attention(case._replace(v=0 * identity))
    return first(weights)[:, : case.k.shape[-2]]


def _named(runs: list[Run]) -> str | None:
    """The known mistake, or pair of them, that gives the function's outputs in every case."""
    square = [(case, output) for case, output in runs if case.q.shape == case.k.shape]

    def fits(mistake: mistakes.Mistake, scale: str, case: Case, output: Tensor) -> bool:
        q, k, v, mask = case.first()
        factor = mistakes.scales(case.q.shape, v.shape[-1])[scale]
        predicted = mistake(q @ k.T * factor, mask) @ v
        known = ~predicted.isnan()  # A mistake may empty a row, which code treats in many ways.
        return _close(first(output)[known], predicted[known])

    scales = mistakes.scales(runs[0][0].q.shape, 1)
    for (name, mistake), scale in product(mistakes.WEIGHTS.items(), scales):
        if (name or scale) and all(fits(mistake, scale, *run) for run in square):
            both = f"two mistakes. One is {name}. The other is {scale}"
            return f"Its numbers are those of {both if name and scale else name or scale}."
    return None


def _smallest(caller: Caller, wrong: Run) -> str:
    case, output = wrong
    for n, d in product(range(1, 5), [1, 2, 4]):
        small = caller.case(n, n, d, d)
        with suppress(Refusal):
            if _differs(small, found := caller(small)):
                case, output = small, found
                break
    # Of a batch, show the matrix that is furthest off.
    error = (output - case.expected()).abs().nan_to_num(torch.inf).amax((-2, -1))
    index = tuple((error == error.max()).nonzero()[0].tolist())
    mask = MEANINGS[caller.meaning][1](case.mask.expand(*caller.lead, -1, -1))
    numbers = {"q": case.q, "k": case.k, "v": case.v, "yours": output, "expected": case.expected()}
    rounded = {name: x.double().round(decimals=4) for name, x in numbers.items()}
    lines = [f"{name} = {x[index].tolist()}" for name, x in ({"mask": mask} | rounded).items()]
    where = f", at {list(index)} of its batch" if index else ""
    return f"The smallest case found to differ{where}:\n  " + ";\n  ".join(lines)


def _empty_row(caller: Caller, case: Case) -> str:
    mask = case.mask.clone()
    mask[..., 0, :] = False
    try:
        row = _weights(caller, case._replace(mask=mask))[0]
    except Refusal:
        return "A row with nobody to read is refused."
    if row.isnan().any():
        return "A row with nobody to read gives NaN, which spreads. gatviz writes 0 there."
    if row.any():
        return "A row with nobody to read still reads others, as when a number stands in for −∞."
    return "A row with nobody to read gives 0."
