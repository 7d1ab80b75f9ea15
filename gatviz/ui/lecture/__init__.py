"""The Lecture page, and the ways to it from the others."""
