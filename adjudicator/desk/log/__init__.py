"""The incident log: what is kept, where, and how it is printed and exported."""
