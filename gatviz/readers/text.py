"""Bytes as text. XML declares its own encoding."""


def decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit  # slow to import, and most visits open no file

    encodings = ["utf-8"] if data.startswith(b"<?xml") else ["utf-8", "windows-1252"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
