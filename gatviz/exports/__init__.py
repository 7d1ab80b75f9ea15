"""A scene in, text out: tables and a script."""
