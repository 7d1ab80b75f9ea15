"""Which steps a learner has finished. The browser keeps the list, so that it survives a reload."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from gatviz.teaching.lessons.model import Lesson, Step
from gatviz.ui.browser import ask_browser, browser_answer
from gatviz.ui.session import state_of

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass
class Progress:
    done: set[str] = field(default_factory=set)
    round: int = 0  # starting over raises it, so that another tab cannot bring old steps back
    restored: bool = False  # whether the browser has been heard from

    def finished(self, lesson: Lesson) -> list[bool]:
        return [f"{lesson.slug}/{step.key}" in self.done for step in lesson.steps]

    def finish(self, lesson: Lesson, step: Step) -> None:
        self.done.add(f"{lesson.slug}/{step.key}")

    def start_over(self) -> None:
        # By the clock, because another tab may have begun rounds that this one has not heard of.
        self.done, self.round = set(), max(self.round + 1, time.time_ns() // 10**6)


def progress() -> Progress:
    """Up to date with the browser."""
    own = state_of(Progress)
    match browser_answer("progress"):
        case {"steps": str(steps), "round": int(stored_round)} if stored_round >= own.round:
            earlier = own.done if stored_round == own.round else set()
            own.done = earlier | set(steps[:10_000].split())
            own.round, own.restored = stored_round, True
    return own


def keep_progress() -> None:
    """Call it last, so that it stores what this run finished."""
    own = progress()
    data = {"done": sorted(own.done), "round": own.round, "restored": own.restored}
    ask_browser("progress", _SCRIPT, "progress", data, own.restored)
