"""No Flop Pineapple: each player against the dealer, with fixed pay tables."""

from adjudicator.engine.no_flop.ruling import rule_on_no_flop

__all__ = ["rule_on_no_flop"]
