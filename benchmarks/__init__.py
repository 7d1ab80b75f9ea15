"""Measurements of the running app. docs/performance.md gives the method and the figures."""
