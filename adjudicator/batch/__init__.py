"""Finds the files, divides them into units of work, and gathers the rulings in order."""
