"""What a Transformer cannot see of a graph, and ways to show it."""
