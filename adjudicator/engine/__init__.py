"""Rules on a hand. `stages.py` is the way in, and docs/architecture.md the map."""
