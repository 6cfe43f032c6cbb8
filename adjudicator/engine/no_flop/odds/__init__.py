"""No Flop Pineapple's mathematics, by exact enumeration. Nothing else imports NumPy."""

from adjudicator.engine.no_flop.odds.advice import Advice, advise
from adjudicator.engine.no_flop.odds.game import GameOdds, game_odds

__all__ = ["Advice", "GameOdds", "advise", "game_odds"]
