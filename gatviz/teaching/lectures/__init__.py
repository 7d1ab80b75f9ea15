"""Lectures: scenes in order, with a few words on each."""
