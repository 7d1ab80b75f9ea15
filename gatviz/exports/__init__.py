"""A scene in, text out: a slide, a web page, tables and a script."""
