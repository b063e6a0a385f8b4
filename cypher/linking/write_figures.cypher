// Gives event mentions their figures: for each unit, the words, and the values that they allow.
UNWIND $mentions AS row
MATCH (mention:EventMention {kg_id: row.id})
SET mention.figures = row.texts, mention.figure_units = row.units,
    mention.figure_lows = row.lows, mention.figure_highs = row.highs
