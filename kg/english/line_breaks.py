"""Words that tell how a line goes on after its break."""

from kg.english import word_set

COMPOUND_STARTS = word_set("self well half third twenty thirty forty fifty")
COMPOUND_ENDS = word_set("term based owned year month led known scale level class party profit")
"""These keep their hyphen when a line breaks at it."""

OPEN_ENDS = word_set("a an and at by for from its of or that the to with")
"""A line that ends with one of these is unfinished."""
