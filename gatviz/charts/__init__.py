"""The palette, and plotly figures."""
