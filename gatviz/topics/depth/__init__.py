"""Reach, oversmoothing and oversquashing."""
