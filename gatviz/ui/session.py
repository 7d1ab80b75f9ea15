"""The only way into Streamlit's session state: what one visitor's tab keeps between runs."""

from typing import Any, TypeVar

import streamlit as st

State = TypeVar("State")


def state_of(kind: type[State]) -> State:
    """This visitor's one instance of a class, made on first use."""
    if (key := state_key(kind)) not in st.session_state:
        st.session_state[key] = kind()
    return st.session_state[key]


def state_key(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def widget_value(key: str) -> Any:
    return st.session_state.get(key)


def component_value(key: str, name: str) -> object:
    """What a browser component last reported under this name. It is untrusted."""
    return st.session_state.get(key, {}).get(name)


def set_widget_values(values: dict[str, Any]) -> None:
    st.session_state.update(values)
