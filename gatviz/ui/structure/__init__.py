"""The views of the Structure page."""
