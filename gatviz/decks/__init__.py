"""Decks: steps in order. The story, each lesson and each lecture is one."""
