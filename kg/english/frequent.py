"""Frequent words: they tell English from its neighbours, and say nothing in a search."""

from kg.english import word_set

FREQUENT = word_set(
    """the and of to in is was were that with for on it its by at from has have had this be he she
    they we you not are will"""
)
FOREIGN = word_set(
    """le la les des du un une est et dans avec pour el los las una que por con del de en se não uma
    em il di che della der das und ist nicht mit ein eine von im het een van och att som"""
)
"""Frequent in French, Spanish, Portuguese, Italian, German, Dutch or Swedish, and not English."""

IGNORED_IN_SEARCH = word_set("the a an of s its their his her our")
