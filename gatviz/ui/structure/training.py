"""Does the graph help? Train small models, now, and compare them."""

import secrets
from dataclasses import dataclass, field
from typing import Any, get_args

import streamlit as st

from gatviz.explain.rounding import short, whole_percent
from gatviz.explain.sentences import counted
from gatviz.topics.training import plan as limits
from gatviz.topics.training.charts import (
    accuracy_figure,
    attention_figure,
    curves_figure,
    task_figure,
)
from gatviz.topics.training.data import FEATURES, LABELS_PER_CLASS, draw_task
from gatviz.topics.training.model import LAYERS
from gatviz.topics.training.plan import DATASETS, Condition, Plan, Weighting
from gatviz.topics.training.queue import MAX_RUNS, QueueFull, Run, TrainingQueue
from gatviz.topics.training.run import Result
from gatviz.topics.training.verdict import own_class_share, verdict
from gatviz.ui.charts import chart, palette
from gatviz.ui.elements import row
from gatviz.ui.experiments import conclusion
from gatviz.ui.session import bound, state_of

QUEUE = TrainingQueue()  # one for the whole server

# Every look costs the server a few milliseconds, so those who join a line look less often.
_SECONDS_BETWEEN_LOOKS, _SECONDS_BETWEEN_LOOKS_IN_LINE = 0.4, 1.5

_CONDITIONS = """The same model is trained six times. Each node reads itself, and:

- **True graph**: its neighbours, who are mostly of its class.
- **Rewired**: its neighbours in the picture, part of the way from true to wrong.
- **Wrong graph**: its neighbours in the same graph with the nodes shuffled.
- **No edges**: nobody else.
- **Complete**: everybody, as in a Transformer.
- **Complete + positions**: everybody, with the true graph’s Laplacian eigenvectors as features.
"""


@dataclass
class Training:
    plan: Plan = field(default_factory=Plan)
    run: Run | None = None
    visitor: str = field(default_factory=secrets.token_hex)


def view() -> None:
    plan = state_of(Training).plan
    task, results = st.columns([1, 2.3], gap="medium")
    with task:
        _controls()
        _task(plan)
    with results:
        _training(plan)


def _tied_to(name: str) -> dict[str, Any]:
    """The arguments that make a widget show a field of the plan, and change it."""
    training = state_of(Training)

    def change(value: Any) -> None:
        training.plan = training.plan.but(**{name: value})

    return bound(f"training_{name}", getattr(training.plan, name), change)


def _controls() -> None:
    with row():
        st.segmented_control(
            "Data",
            DATASETS,
            format_func=DATASETS.__getitem__,
            required=True,
            label_visibility="collapsed",
            size="small",
            **_tied_to("dataset"),
        )
        # Its widgets exist only while it is open: hidden, they would miss changes.
        popover = st.popover("Model", size="small", key="model_options", on_change="rerun")
        if popover.open:
            with popover:
                _model_controls()
    st.slider(
        "Edges rewired, from true to wrong", 0, 100, step=10, format="%d%%", **_tied_to("rewired")
    )
    st.slider(
        "Class signal in a node’s own features",
        0.0,
        limits.MAX_SIGNAL,
        step=0.25,
        **_tied_to("signal"),
    )


def _model_controls() -> None:
    st.segmented_control(
        "Scoring rule (`mean` weighs all neighbours alike)",
        get_args(Weighting),
        required=True,
        **_tied_to("weighting"),
    )
    st.checkbox("Residual connections", **_tied_to("residual"))
    st.slider("Steps", limits.MIN_STEPS, limits.MAX_STEPS, step=10, **_tied_to("steps"))
    st.slider("Seeds", limits.MIN_SEEDS, limits.MAX_SEEDS, **_tied_to("seed_count"))
    st.number_input("First seed", 0, limits.MAX_FIRST_SEED, **_tied_to("first_seed"))


def _task(plan: Plan) -> None:
    figure = task_figure(draw_task(plan, plan.first_seed), plan.rewired, palette())
    chart(figure, "training_task", f"Two classes of nodes, {plan.rewired}% of the edges rewired")
    st.caption(
        f"The task: learn from the {2 * LABELS_PER_CLASS} large, filled nodes, and guess the class "
        f"of the hollow ones. Each node has {FEATURES} noisy features. This is the first seed’s "
        f"graph, {plan.rewired}% rewired."
    )


@st.fragment
def _training(plan: Plan) -> None:
    """A fragment, so that a roomful pressing Train does not redraw a roomful of pages."""
    with row():
        pressed = st.button("Train", type="primary", key="train")
        st.caption(_described(plan), width="stretch")
    with st.container():  # one place, whatever fills it, so that nothing old lingers beside it
        if pressed:
            _submit(plan)
        run = state_of(Training).run
        if run is None or run.future.cancelled():
            _introduction()
        elif run.plan != plan:
            st.info("The settings have changed. Press Train to get results for them.")
            _introduction()
        elif not run.future.done():
            _watch(run)
            _introduction()
        elif run.future.exception():
            st.error("Training failed on the server. Press Train to try again.")
        else:
            _results(run.future.result())


def _described(plan: Plan) -> str:
    return (
        f"{DATASETS[plan.dataset]}, signal {short(plan.signal)}; {plan.weighting} rule "
        f"{'with' if plan.residual else 'without'} residual; {plan.steps} steps; "
        f"seeds {plan.seeds[0]} to {plan.seeds[-1]}."
    )


def _introduction() -> None:
    st.markdown("A graph is an *inductive bias*: a guess, before training, at who matters.")
    st.markdown(_CONDITIONS)
    st.caption(
        f"A run takes a few seconds, with at most {limits.MAX_SEEDS} seeds and "
        f"{limits.MAX_STEPS} steps. The server trains one at a time, and queues up to {MAX_RUNS}."
    )


def _submit(plan: Plan) -> None:
    training = state_of(Training)
    try:
        training.run = QUEUE.submit(plan, training.visitor)
    except QueueFull:
        training.run = None
        st.warning(f"The queue is full, with {MAX_RUNS} runs. Press Train again in a minute.")


def _watch(run: Run) -> None:
    in_line = QUEUE.ahead_of(run) > 0

    @st.fragment(run_every=_SECONDS_BETWEEN_LOOKS_IN_LINE if in_line else _SECONDS_BETWEEN_LOOKS)
    def progress() -> None:
        if run.future.done():
            st.rerun()
        if ahead := QUEUE.ahead_of(run):
            st.progress(0, f"In the queue: {counted(ahead, 'run')} ahead of yours.")
        else:
            st.progress(run.progress, f"Training: {whole_percent(run.progress)}")

    progress()


def _results(result: Result) -> None:
    st.markdown(
        "**Accuracy on the unlabelled nodes.** A dot is a seed; ◆ is the mean ± one standard "
        "deviation.",
        help=_CONDITIONS,
    )
    chart(accuracy_figure(result, palette()), "training_accuracy", "Accuracy in each condition")
    curves, attention = st.columns(2)
    with curves:
        st.markdown("**Learning curves**")
        chart(curves_figure(result, palette()), "training_curves", "Accuracy after each step")
    with attention:
        _attention(result)
    conclusion(verdict(result))


def _attention(result: Result) -> None:
    titles = {condition.title(result.plan): condition for condition in Condition}
    with row():
        st.markdown("**Attention**", width="content")
        # Open where there is something to learn: on the true graph, a plain mean is good enough.
        title = st.selectbox(
            "Condition",
            titles,
            index=list(Condition).index(Condition.REWIRED),
            label_visibility="collapsed",
            width=185,
        )
        layer = st.selectbox(
            "Layer",
            range(LAYERS),
            index=LAYERS - 1,
            format_func=lambda layer: f"Layer {layer + 1}",
            label_visibility="collapsed",
            width=100,
        )
    outcome = result.outcomes[titles[title]]
    untrained, learnt = outcome.untrained[layer], outcome.learnt[layer]
    figure = attention_figure(untrained, learnt, palette())
    chart(figure, "training_attention", "Attention weights before and after training")
    before, after = (whole_percent(own_class_share(weights)) for weights in (untrained, learnt))
    st.caption(
        f"First seed; blank is masked. On average, a node gives its own class {before} of its "
        f"attention untrained, and {after} after training."
    )
