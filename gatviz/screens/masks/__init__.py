"""Masks: the attention patterns of today's models, as graphs."""
