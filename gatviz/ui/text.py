"""Users' text in Streamlit's Markdown."""

import re


def literal(text: str) -> str:
    """Markdown that shows this text and does nothing else.

    Escapes alone are not enough: Streamlit finds links, emoji codes and arrows after removing them.
    A word joiner, which is invisible, keeps those from forming.
    """
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)
    return re.sub(r"(?<=[:@<>=~-])(?=\S)|(?<=www)(?=\\\.)", "\u2060", escaped)
