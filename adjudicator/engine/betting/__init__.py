"""Forced bets, turns and bet sizes."""
