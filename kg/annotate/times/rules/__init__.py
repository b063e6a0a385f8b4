"""Rules for the smallest time expressions. The longest match wins, then the strongest, then
the first.
"""

from kg.annotate.times.rules import clock, durations, numeric, relative, written

RULES = (*numeric.rule, *written.rule, *clock.rule, *durations.rule, *relative.rule)
