"""Short cuts for the hands that fill a log, in which nothing is out of the ordinary.

None ever finds a fault. Each gives what the full stages would, or else gives up and leaves the
hand to them. So where houses differ, they take only what the strictest allows.
"""
