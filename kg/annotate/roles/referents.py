"""Looks up what a word refers to."""

from collections import defaultdict
from collections.abc import Sequence

from kg.annotate.entities.mentions import Mention, by_word, own_type
from kg.annotate.parse.words import ParsedSentence, Word, WordIndex, head_of
from kg.model import EntityMention


class Referents:
    """Joins finished entity mentions, from any source, to the parse."""

    def __init__(
        self, sentences: Sequence[ParsedSentence], entities: Sequence[EntityMention]
    ) -> None:
        index = WordIndex(sentences)
        positions = {sentence: number for number, sentence in enumerate(sentences)}
        by_span: dict[tuple[int, int], list[EntityMention]] = defaultdict(list)
        for entity in entities:
            by_span[entity.start, entity.end].append(entity)
        self._entities: dict[Mention, list[EntityMention]] = {}
        for span, (entity, *_) in by_span.items():
            if (words := index.within(*span)) and (sentence := index.sentence(words[0])):
                head, form = head_of(words), entity.form
                type_ = entity.type if form == "name" else own_type(head)
                mention = Mention(words, head, form, sentence, positions[sentence], type_)
                self._entities[mention] = by_span[span]
        self.mentions = sorted(self._entities, key=lambda mention: mention.head.start)
        self._at = by_word(sorted(self.mentions, key=lambda mention: mention.form == "name"))
        self._named = {entity.chain for entity in entities if entity.form == "name"}

    def at(self, word: Word) -> list[EntityMention]:
        """Return the name that the word is part of, or the phrase that it heads.

        "They" can be several mentions, one for each of those whom it means.
        """
        return self._entities[self._at[word]] if word in self._at else []

    def is_named(self, mention: EntityMention) -> bool:
        return mention.chain in self._named
