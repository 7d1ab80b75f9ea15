"""Does the graph help? Train the same small model under several masks, and compare."""
