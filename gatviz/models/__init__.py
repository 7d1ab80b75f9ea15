"""Hugging Face models as traces. `transformers` is imported only when a model is used."""
