"""The library: calls that return both sides, for scripts and notebooks."""
