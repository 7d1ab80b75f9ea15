"""The two whole layers, run on a scene and told step by step."""
