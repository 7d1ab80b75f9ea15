"""A real language model, with the visitor's graph as the mask of every layer."""
