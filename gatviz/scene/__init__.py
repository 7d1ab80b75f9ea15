"""The document that is on screen, and the numbers that follow from it."""
