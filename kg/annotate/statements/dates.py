"""Finds the words that only say when, which a row shows in a column of its own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from kg.annotate.parse.verb_group import is_verb
from kg.annotate.parse.words import Word, WordIndex, head_of
from kg.english.connectives import COORDINATING, DATING, OFFSETS
from kg.model import TimeMention

_ADJUNCTS = ("prep", "npadvmod", "advmod")
_NEAR = 9
"""Words. Further from the verb, a date that hangs on a noun may well be the noun's."""
_GOES_ON = ("of", "'s", "to", "-", "–", "until", "through", "respectively")
"""After a date, these show that its phrase says more: "on the day of the vote"."""


class Dates:
    def __init__(
        self,
        index: WordIndex,
        times: Sequence[TimeMention],
        linked: Mapping[Word, TimeMention] | None = None,
    ) -> None:
        self.linked = dict(linked or {})
        """By an event's word, the time that anchoring has tied it to."""
        self._words: dict[Word, TimeMention] = {}
        for time in times:
            words = index.within(time.start, time.end)
            is_offset = any(word.head and word.head.lower in OFFSETS for word in words)
            if time.type in ("DATE", "TIME") or is_offset:
                self._words.update(dict.fromkeys(words, time))
        self._of: dict[Word, list[Word]] = {}
        for sentence in dict.fromkeys(filter(None, map(index.sentence, (t.start for t in times)))):
            phrases: dict[Word, list[list[Word]]] = defaultdict(list)
            for phrase in self._phrases(sentence.words):
                if dated := _dated_by(phrase, sentence.words):
                    phrases[dated].append(phrase)
            for dated, found in phrases.items():
                own = [phrase for phrase in found if any(word.head is dated for word in phrase)]
                is_near = len(found) == 1 and found[0][0].index - dated.index <= _NEAR
                if any(sentence.words[phrase[0].index - 1].lower == "not" for phrase in found):
                    continue  # "in 2008, not in 2007"
                self._of[dated] = [w for phrase in (found if is_near else own) for w in phrase]

    def __contains__(self, word: Word) -> bool:
        return word in self._words

    def of(self, word: Word) -> list[Word]:
        """Return the words that date a verb, also where the parser hung them on its object."""
        return self._of.get(word, [])

    def is_dated(self, noun: Word) -> bool:
        """Recognise "the 7 June fire" and "the judgment of 5 May"."""
        return self._on_noun(noun) is not None

    def time_of(self, word: Word) -> TimeMention | None:
        """Return the date that an event's own words give it."""
        time = next((self._words[w] for w in self.of(word) if w in self._words), None)
        return time if time or is_verb(word) else self._on_noun(word)

    def written(self, word: Word) -> TimeMention | None:
        """Return the linked time if it is in figures: all of a day's news is "on Monday"."""
        time = self.linked.get(word)
        return time if time and any(map(str.isdigit, time.text)) else None

    def _on_noun(self, noun: Word) -> TimeMention | None:
        of = [word for kid in noun.kids("prep") if kid.lower == "of" for word in kid.children]
        before = [kid for kid in noun.children if kid.index < noun.index and kid.dep != "poss"]
        return next((self._words[w] for w in (*of, *before) if w in self._words), None)

    def _phrases(self, sentence: list[Word]) -> Iterator[list[Word]]:
        """Yield each date or list of dates, with the "on" or "early in" that leads it."""
        run: list[Word] = []
        for word in (*sentence, None):
            is_link = word is not None and (word.lower in COORDINATING or word.text == ",")
            if word and (word in self._words or word.lower in DATING | OFFSETS or is_link):
                run.append(word)
                continue
            while run and run[-1] not in self._words and run[-1].lower not in OFFSETS:
                run.pop()
            while run and run[0] not in self._words and not _leads(run):
                run.pop(0)
            if any(word in self._words for word in run):
                yield _with_degree(run, sentence)
            run = []


def _with_degree(run: list[Word], sentence: list[Word]) -> list[Word]:
    """Take in the "nearly" of "nearly a decade later"."""
    first = run[0].index
    while first and (word := sentence[first - 1]).dep in ("quantmod", "advmod", "amod"):
        if word.head is None or not first <= word.head.index <= run[-1].index:
            break
        first -= 1
    return sentence[first : run[-1].index + 1]


def _leads(run: list[Word]) -> bool:
    """Tell the first word of "in May" from that of "moved in in May"."""
    is_particle = run[0].dep == "prt" or (run[0].dep == "advmod" and run[0].head not in run)
    return run[0].lower in DATING and (not is_particle or run[0].lower in OFFSETS)


def _dated_by(phrase: list[Word], sentence: list[Word]) -> Word | None:
    first, after = phrase[0], sentence[phrase[-1].index + 1 : phrase[-1].index + 2]
    if first.index == 0 and after and after[0].text in ("-", "–", "—", ":"):  # A diary's entry.
        is_range = any(word.tag == "CD" for word in sentence[after[0].index + 1 :][:2])
        return None if is_range else [first, *first.ancestors()][-1]
    if first.lower == "of" or (after and after[0].lower in _GOES_ON and after[0].tag != "TO"):
        return None
    if after and after[0].lower in ("after", "before") and after[0].head in phrase:
        return None
    if any(kid not in phrase and not is_verb(kid) for w in phrase for kid in w.kids("conj")):
        return None
    head = first if first.dep == "prep" else head_of(phrase)
    if head.dep not in _ADJUNCTS or (first.index and sentence[first.index - 1].dep == "prep"):
        return None
    above = [word for word in head.ancestors() if word not in phrase]
    verb = next(filter(is_verb, above), None)
    is_in_subject = verb is not None and verb is not above[0] and head.index < verb.index
    return above[0] if above and (verb is None or is_in_subject) else verb
