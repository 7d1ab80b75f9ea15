"""The only part of gatviz that imports streamlit."""
