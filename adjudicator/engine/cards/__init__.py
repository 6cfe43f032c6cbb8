"""The board, the hole cards, the discards and the deck."""
