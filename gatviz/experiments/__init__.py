"""Experiments on a graph: plain functions that return results."""
