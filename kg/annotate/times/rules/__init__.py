"""Rules for the smallest time expressions. The longest match wins, and then the strongest."""

from kg.annotate.times.rules import clock, durations, numeric, relative, written

RULES = (*numeric.rule, *written.rule, *clock.rule, *relative.rule, *durations.rule)
