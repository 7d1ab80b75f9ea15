"""A visitor who waits sends nothing. The server reruns their board when there is news.

Streamlit has no public way to start a run, so this is the only code that touches its sessions.
"""

import asyncio
from dataclasses import dataclass
from itertools import count
from typing import Any

from streamlit import runtime
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState, get_script_run_ctx

from gatviz.jobs import JOBS, Wait

# One visitor is woken each tick, so that a result which a whole room shares holds up nobody else.
TICK_SECONDS = 0.025
# Mere progress is told to one visitor in this many ticks, however many are waiting.
TICKS_BETWEEN_NEWS = 16


@dataclass(frozen=True)
class _Waiter:
    fragment: str  # the board's
    wait: Wait
    told: str  # the status that their page has


# By session, and told longest ago first. Only the server's event loop touches these two.
_waiters: dict[str, _Waiter] = {}
_watching: set[asyncio.Task[None]] = set()


def join_line(wait: Wait) -> bool:
    """Returns whether this visitor was not yet waiting for it."""
    visitor = _this_visitor()
    JOBS.want(visitor, wait)
    return getattr(_waiters.get(visitor), "wait", None) != wait


def wake_after(wait: Wait | None) -> None:
    """Rerun the fragment that calls this when the wait is over. It replaces the visitor's last."""
    visitor = _this_visitor()
    JOBS.want(visitor, wait)
    if (wait or visitor in _waiters) and (session := _session(visitor)):
        waiter = wait and _Waiter(ThreadState.get().fragment_id or "", wait, wait.status())
        session._event_loop.call_soon_threadsafe(_enter, visitor, waiter)


def _this_visitor() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def _session(visitor: str) -> Any:
    """None if their tab is not connected. When it connects again, the board reruns the page."""
    found = runtime.get_instance()._session_mgr.get_active_session_info(visitor)
    return found and found.session


def _enter(visitor: str, waiter: _Waiter | None) -> None:
    _waiters.pop(visitor, None)
    if waiter:
        _waiters[visitor] = waiter
        if not _watching:
            _watching.add(asyncio.create_task(_watch()))


async def _watch() -> None:
    try:
        for tick in count(1):
            await asyncio.sleep(TICK_SECONDS)
            if not _waiters:
                return
            _wake_one(with_news=tick % TICKS_BETWEEN_NEWS == 0)
    finally:
        _watching.clear()


def _wake_one(with_news: bool) -> None:
    idle = {}
    for visitor, waiter in list(_waiters.items()):
        session = _session(visitor)
        if session and session._scriptrunner:
            continue  # our request would be merged with the browser's, and displace its message
        if session and (not waiter.fragment or session.has_fragment(waiter.fragment)):
            idle[visitor] = session
        else:  # they have left the page
            del _waiters[visitor]
            JOBS.want(visitor, None)
    woken = next((visitor for visitor in idle if _waiters[visitor].wait.is_over()), None)
    if woken:
        _rerun(idle[woken], _waiters.pop(woken).fragment)
    elif with_news:
        for visitor, session in idle.items():
            if _waiters[visitor].wait.status() != _waiters[visitor].told:
                _rerun(session, _waiters[visitor].fragment)
                break


def _rerun(session: Any, fragment: str) -> None:
    state = ClientState()
    state.CopyFrom(session._client_state)
    state.fragment_id = fragment
    session.request_rerun(state)
