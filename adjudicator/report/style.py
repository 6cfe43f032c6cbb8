"""The formats that rulings can be written in."""

from enum import StrEnum


class Style(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"
    CSV = "csv"
    HTML = "html"
