"""What the page says about the numbers. Every sentence is computed from the traces it describes."""

from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import bidirectional

from gatviz.attention import Trace
from gatviz.explain.rounding import fixed
from gatviz.scene.comparison import Sides
from gatviz.scene.model import Settings

_NAMED_UP_TO = 4  # longer lists of nodes are counted instead
_LAST_DIGIT = 5e-5  # less than this prints as 0.0000


@dataclass(frozen=True)
class AttentionRow:
    """One receiver's row on one side."""

    weights: list[float]
    reads: set[int]

    @classmethod
    def of(cls, trace: Trace, i: int, head: int = 0) -> "AttentionRow":
        masked = trace.masked[head, i].tolist()
        reads = {j for j, score in enumerate(masked) if score > float("-inf")}
        return cls(trace.weights[head, i].tolist(), reads)

    def share(self, senders: set[int]) -> float:
        return sum(self.weights[j] for j in senders)


def explain_row(names: Sequence[str], i: int, sides: Sides, settings: Settings) -> str:
    """What differs between node i's GAT row and its Transformer row, and why."""
    gat, transformer = AttentionRow.of(sides.gat, i), AttentionRow.of(sides.transformer, i)
    if not gat.reads:
        return (
            f"{_subject(names, i)} has nobody to read in the GAT: no edge reaches it and "
            "self-loops are off, so its weights and its output are all 0. "
            f"In the Transformer it reads {_senders(names, i, transformer.reads)}."
        )
    gap = max(abs(a - b) for a, b in zip(gat.weights, transformer.weights, strict=True))
    rules = f"{settings.gat_rule} against {settings.transformer_rule}"

    if gat.reads == transformer.reads:
        whom = "every node" if len(gat.reads) == len(names) else _senders(names, i, gat.reads)
        same = f"{_subject(names, i)} reads {whom} on both sides"
        if settings.same_rule:
            return f"{same}, with the same scores, so its two rows are identical."
        return f"{same}, so only the scoring rule differs ({rules}). {_gap(gap)}"

    masks = _mask_differences(names, i, gat, transformer)
    if not settings.same_rule:
        return f"The mask differs, and the scoring rule too ({rules}): {masks}. {_gap(gap)}"
    if gap < _LAST_DIGIT:
        return f"Only the mask differs: {masks}. {_gap(gap)}"
    if gat.reads < transformer.reads:
        return f"Only the mask differs: {masks}. {_handover('GAT', names, gat, transformer)}"
    if transformer.reads < gat.reads:
        return (
            f"Only the mask differs: {masks}. {_handover('Transformer', names, transformer, gat)}"
        )
    return f"Only the masks differ: {masks}."


def _mask_differences(
    names: Sequence[str], i: int, gat: AttentionRow, transformer: AttentionRow
) -> str:
    def with_share(senders: set[int], row: AttentionRow, side: str) -> str:
        verb = "gets" if len(senders) == 1 else "get"
        share = "all" if senders == row.reads else percent(row.share(senders))
        whom = _senders(names, i, senders, negated=True)
        return f"{whom}, which {verb} {share} of the {side}’s attention"

    parts, reader = [], listed(names, {i})
    if unlinked := transformer.reads - gat.reads:
        whom = with_share(unlinked, transformer, "Transformer")
        parts.append(f"in the GAT, {reader} cannot read {whom}")
    if later := gat.reads - transformer.reads:
        parts.append(f"the causal mask keeps {reader} from {with_share(later, gat, 'GAT')}")
    return "; ".join(parts)


def _senders(names: Sequence[str], i: int, senders: set[int], negated: bool = False) -> str:
    """As the object of a sentence about node i."""
    if i not in senders or len(senders) > _NAMED_UP_TO:
        return listed(names, senders)
    if not (others := senders - {i}):
        return "itself"
    return f"itself {'or' if negated else 'and'} {listed(names, others)}"


def _handover(side: str, names: Sequence[str], narrow: AttentionRow, wide: AttentionRow) -> str:
    """Where the weight goes on the side that reads fewer nodes."""
    few = len(narrow.reads) <= _NAMED_UP_TO
    whom = listed(names, narrow.reads) if few else f"the {len(narrow.reads)} nodes it does read"
    if len(narrow.reads) == 1:
        return f"The {side} gives all its weight to {whom}."
    if wide.share(narrow.reads) < _LAST_DIGIT:  # no proportions can be read from a row of zeros
        return f"The {side} divides its weight among {whom}, by their scores alone."
    return f"The {side} hands that share to {whom}, in proportion."


def _gap(gap: float) -> str:
    if gap < _LAST_DIGIT:
        return "No weight differs by as much as 0.0001."
    return f"The weights differ by up to {fixed(gap)}."


def counted(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'s' if count != 1 else ''}"


def listed(names: Sequence[str], rows: set[int]) -> str:
    *first, last = (_isolated(names[j]) for j in sorted(rows))
    if len(rows) > _NAMED_UP_TO:
        return f"{len(rows)} of the {len(names)} nodes"
    if _are_words(names):
        return f"“{'”, “'.join(first)}” and “{last}”" if first else f"“{last}”"
    return f"nodes {', '.join(first)} and {last}" if first else f"node {last}"


def _subject(names: Sequence[str], i: int) -> str:
    name = _isolated(names[i])
    return f"“{name}”" if _are_words(names) else f"Node {name}"


def _isolated(name: str) -> str:
    """A right-to-left name must not turn round the words beside it."""
    right_to_left = not name.isascii() and any(
        bidirectional(letter) in ("R", "AL") for letter in name
    )
    return f"\u2068{name}\u2069" if right_to_left else name


def _are_words(names: Sequence[str]) -> bool:
    """A number or a letter needs "node" before it, and a word does not."""
    return 2 * sum(name[:2].isalpha() and len(name) > 1 for name in names) > len(names)


def percent(share: float) -> str:
    """A softmax weight is never exactly 0 or 1 beside another, however it underflows."""
    if share < 0.001:
        return "less than 0.1%"
    if share > 0.999:
        return "more than 99.9%"
    return fixed(100 * share, 0 if 0.01 <= share <= 0.99 else 1) + "%"
