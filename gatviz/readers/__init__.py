"""Graphs and matrices from text and files."""
