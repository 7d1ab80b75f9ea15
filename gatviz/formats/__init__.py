"""Text and bytes in and out. Nothing here knows about the page."""
