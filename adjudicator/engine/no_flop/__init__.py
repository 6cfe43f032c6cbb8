"""No Flop Pineapple: each player against the dealer, with fixed pay tables."""
