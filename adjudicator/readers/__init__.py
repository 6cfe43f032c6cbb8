"""Bytes to hands to events. Knows the formats, and knows no rule."""
