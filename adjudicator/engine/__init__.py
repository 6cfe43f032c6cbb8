"""Replays a hand and rules on it. Knows the rules, and knows no site."""
