"""Each topic's model, words and charts."""
