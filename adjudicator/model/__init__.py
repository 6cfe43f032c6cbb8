"""Cards, money, events and rulings: the values that every other layer passes around."""
