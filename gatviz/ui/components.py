"""Components that run a function of the bundle, which `bundle.py` sends to the browser."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v2 import component
from streamlit.delta_generator import DeltaGenerator

# Any component may run first, so each makes the promise if it is not there yet.
LOADED = """const loaded = (globalThis.gatvizLoaded ??= {});
loaded.promise ??= new Promise((resolve) => (loaded.resolve = resolve));
"""
_BUTTONS = Path(__file__).with_name("buttons.css").read_text("utf-8")


def mount(function: str, key: str, data: object = None, markup: str = "", **options: Any) -> None:
    """Unless the data is bytes already, it travels as JSON. Markup looks like Streamlit's own."""
    sent = data if isinstance(data, bytes) else json.dumps(data, separators=(",", ":")).encode()
    _registered(function, markup)(key=key, data=sent, **options)


@cache
def _registered(function: str, markup: str) -> Callable[..., object]:
    call = f"export default async (component) => (await loaded.promise).{function}(component);"
    looks: dict[str, Any] = {"html": markup, "css": _BUTTONS} if markup else {}
    return component(f"gatviz_{function}", js=LOADED + call, **looks)


def ignore() -> None:
    """Streamlit keeps only the state that has a callback."""


def unseen(key: str, heard: bool) -> DeltaGenerator:
    """For a component that only answers. Its class says whether the page still waits for it."""
    return st.container(key=f"browser_{'heard' if heard else 'asked'}_{key}")
