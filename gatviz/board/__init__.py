"""The board's Python half. It knows nothing of Streamlit; `web/` is the browser's half."""
