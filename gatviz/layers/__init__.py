"""Trainable layers, built on the attention core."""
