"""Rulings to text, JSON lines, CSV and HTML. Decides nothing."""
