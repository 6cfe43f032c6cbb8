"""Small PokerStars hands between Marlo (button), Tavi and Quill, at blinds of 0.50 and 1."""

STEAL = """Marlo: raises $2 to $3
Tavi: folds
Quill: folds
Uncalled bet ($2) returned to Marlo
Marlo collected $2.50 from pot
*** SUMMARY ***
Total pot $2.50 | Rake $0"""

FLOP = """Marlo: raises $9 to $10
Tavi: folds
Quill: calls $9
*** FLOP *** [Kc 7d 2s]
Quill: checks
Marlo: bets $10
Quill: calls $10
*** TURN *** [Kc 7d 2s] [9h]
Quill: checks
Marlo: bets $20
Quill: folds
Uncalled bet ($20) returned to Marlo
Marlo collected ${won:.2f} from pot
*** SUMMARY ***
Total pot $40.50 | Rake ${rake:.2f}"""


def raked(rake):
    return FLOP.format(won=40.5 - rake, rake=rake)


def in_pot_limit(play):
    return stars(play).replace("Hold'em No Limit", "Omaha Pot Limit")


def showdown(marlo, quill, **won):
    """The two are all-in before the flop, for a pot of 200.50."""
    awards = "".join(f"{name} collected ${amount:.2f} from pot\n" for name, amount in won.items())
    return f"""Marlo: raises $99 to $100 and is all-in
Tavi: folds
Quill: calls $99 and is all-in
*** FLOP *** [Kc 7d 2s]
*** TURN *** [Kc 7d 2s] [9h]
*** RIVER *** [Kc 7d 2s 9h] [4c]
*** SHOW DOWN ***
Marlo: shows [{marlo}]
Quill: shows [{quill}]
{awards}*** SUMMARY ***
Total pot $200.50 | Rake ${200.5 - sum(won.values()):.2f}"""


def stars(play=STEAL, number=1, stacks=(100, 100, 100), time="2026/03/01 12:00:00", table="Alder"):
    marlo, tavi, quill = stacks
    hand = 900_700_000 + number
    return f"""PokerStars Hand #{hand}:  Hold'em No Limit ($0.50/$1.00 USD) - {time} ET
Table '{table}' 6-max Seat #1 is the button
Seat 1: Marlo (${marlo} in chips)
Seat 2: Tavi (${tavi} in chips)
Seat 3: Quill (${quill} in chips)
Tavi: posts small blind $0.50
Quill: posts big blind $1
*** HOLE CARDS ***
{play}

"""
