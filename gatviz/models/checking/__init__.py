"""Checks of other people's attention code. Only the library runs them, never the app."""
