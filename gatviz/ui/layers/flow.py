"""The two layers as flow diagrams, whose steps are buttons."""

from pathlib import Path

from streamlit.components.v2 import component

from gatviz.explain.headings import with_subscripts
from gatviz.topics.layers.step import LayerStep
from gatviz.ui.session import component_value

_FOLDER = Path(__file__).parent
_SCRIPT, _STYLE = ((_FOLDER / f"flow.{kind}").read_text("utf-8") for kind in ("js", "css"))
_FIRST = "GAT/softmax"


def choose_step(layers: dict[str, list[LayerStep]]) -> tuple[str, LayerStep]:
    """Draw the diagrams, and return the chosen step with its layer's name."""
    steps = {f"{name}/{step.key}": (name, step) for name in layers for step in layers[name]}
    chosen = str(component_value("flow", "chosen"))
    chosen = chosen if chosen in steps else _FIRST
    component("gatviz_flow", js=_SCRIPT, css=_STYLE)(
        key="flow", data=_diagrams(layers, chosen).encode(), on_chosen_change=lambda: None
    )
    return steps[chosen]


def _diagrams(layers: dict[str, list[LayerStep]], chosen: str) -> str:
    """One grid holds both layers, so that their cores line up. It holds no users' text."""
    longest = {
        zone: max(sum(step.zone == zone for step in steps) for steps in layers.values())
        for zone in ("before", "core")
    }
    core_starts = 2 + longest["before"]
    label_row, after_starts = core_starts, core_starts + 1 + longest["core"]
    parts = [
        f'<div class="core" style="grid-row: {label_row} / {after_starts}"></div>'
        f'<p class="core-label" style="grid-row: {label_row}">shared core</p>'
    ]
    for column, (name, steps) in enumerate(layers.items(), start=1):
        rows, next_row = {}, {"before": 2, "core": label_row + 1, "after": after_starts}
        for step in steps:
            rows[step.key] = after_starts - 1 if step.key == "mix" else next_row[step.zone]
            next_row[step.zone] += 1
        place = f"grid-column: {column}; grid-row:"
        parts.append(f'<h3 style="{place} 1">{name} layer</h3>')
        parts.append(f'<div class="spine" style="{place} 2 / {rows[steps[-1].key] + 1}"></div>')
        for step in steps:
            key, off = f"{name}/{step.key}", " off" * step.off
            if step.skips_from:
                span = f"{rows[step.skips_from]} / {rows[step.key] + 1}"
                parts.append(f'<div class="skip side-{column}{off}" style="{place} {span}"></div>')
            parts.append(
                f'<button class="step{off}" style="{place} {rows[step.key]}" data-step="{key}" '
                f'aria-pressed="{str(key == chosen).lower()}">'
                f"{with_subscripts(step.label)}{' (off)' * step.off}</button>"
            )
    return "".join(parts)
