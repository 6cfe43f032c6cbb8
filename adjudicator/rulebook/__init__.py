"""Games, hand rankings, houses, rules and citations, as data."""
