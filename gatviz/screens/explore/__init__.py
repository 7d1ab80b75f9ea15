"""Explore: draw a graph, and see GAT and Transformer attention side by side."""
