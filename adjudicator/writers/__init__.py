"""Hands to table notes and to PHH."""
