"""Bytes as text."""


def decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit  # slow to import, and most visits open no file

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
