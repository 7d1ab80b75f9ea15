"""Small browser components of our own. Each is a script beside this file."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v2 import component
from streamlit.delta_generator import DeltaGenerator


def mount(name: str, markup: str, key: str, data: object = None, **options: Any) -> None:
    """Run `name`.js on this markup. Unless the data is bytes already, it travels as JSON."""
    sent = data if isinstance(data, bytes) else json.dumps(data).encode()
    own = component(f"gatviz_{name}", html=markup, css=_text("buttons.css"), js=_text(f"{name}.js"))
    own(key=key, data=sent, **options)


def ignore() -> None:
    """Streamlit keeps only the state that has a callback."""


def unseen(key: str, heard: bool) -> DeltaGenerator:
    """For a component that only answers. Its class says whether the page still waits for it."""
    return st.container(key=f"browser_{'heard' if heard else 'asked'}_{key}")


@cache
def _text(name: str) -> str:
    """A component is one module, so a file that it imports takes the place of the import."""
    source = Path(__file__).with_name(name).read_text("utf-8")
    return re.sub(r'import .* from "\./(.*)";', lambda found: _text(found[1]), source)
