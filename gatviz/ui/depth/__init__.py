"""The views of the Depth page."""
