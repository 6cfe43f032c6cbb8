"""Rulings, replays and reference pages, laid out for a terminal."""
