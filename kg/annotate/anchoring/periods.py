"""Where no one date is likely enough, its month or its year may be."""

from bisect import bisect_left

from kg.annotate.anchoring.dates import Date
from kg.annotate.anchoring.model import Belief
from kg.annotate.anchoring.options import Options
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.syntax import conjunct_head
from kg.annotate.parse.words import Word
from kg.english.time_signals import LEAVING_THE_SCENE
from kg.model import Interval

_SCENE_REACH = 2000
"""Characters."""
_STAYS_BETWEEN = {10: 0.45, 7: 0.45, 4: 0.7}
"""By the length of a period's name: the odds that what has no date is of the period of the scenes
on both sides of it."""
_STAYS_AFTER = {10: 0.0, 7: 0.2, 4: 0.35}
"""The same where the next scene is of another period."""


class Periods:
    def __init__(self, options: Options, *, is_narrative: bool) -> None:
        self._options = options
        self._is_narrative = is_narrative
        self._scenes = [
            date
            for date in options.dates
            if date.sets_the_scene and date.bounds.iso and not date.word.is_cited
        ]

    def likely(self, belief: Belief, enough: float) -> tuple[Date, str, float] | None:
        """Return a date, the finest period round it that is likely enough, and how likely."""
        dated = [(share, date) for share, date in belief.options if date and date.bounds.iso]
        last, following = self._scenes_round(belief)
        if not dated:
            return None
        likeliest = last or max(dated, key=lambda option: option[0])[1]
        if self._is_narrative and likeliest.age is not None and likeliest.age <= 0:
            return None  # A caption's date is no scene of the story.
        name = likeliest.bounds.iso or ""
        undated = 1 - belief.options[0][0] - sum(share for share, _ in dated)
        for size in (size for size in _STAYS_BETWEEN if size <= len(name)):
            period = Interval.of(name[:size])
            is_between = following is not None and period.holds(following.bounds)
            stays = (_STAYS_BETWEEN if is_between else _STAYS_AFTER)[size] if last else 0
            inside = sum(share for share, date in dated if period.holds(date.bounds))
            if (confidence := inside + stays * undated) >= enough:
                return likeliest, name[:size], confidence
        return None

    def _scenes_round(self, belief: Belief) -> tuple[Date | None, Date | None]:
        """Only the main line of a narrative stays with its scene."""
        word, event = belief.word, belief.event
        is_told = (event.tense, event.aspect) == ("PAST", "NONE") and clause_of(word) == "main"
        if not (self._is_narrative and is_told) or self._leaves_the_scene(word):
            return None, None
        place = bisect_left(self._scenes, word.start, key=lambda date: date.word.start)
        return self._scene_near(word, place - 1), self._scene_near(word, place)

    def _scene_near(self, word: Word, place: int) -> Date | None:
        if not 0 <= place < len(self._scenes):
            return None
        date = self._scenes[place]
        is_near = abs(date.word.start - word.start) <= _SCENE_REACH
        return date if is_near and self._options.can_reach(word, date) else None

    def _leaves_the_scene(self, word: Word) -> bool:
        """As a quotation does, or "years later", or "she told us"."""
        sentence = self._options.index.sentence(word)
        before = sentence.words[: word.index] if sentence else []
        if sum(each.text == '"' for each in before) % 2:
            return True
        near = (*before, word, *word.children, *conjunct_head(word).children)
        return any(each.lemma in LEAVING_THE_SCENE or each.lower == "us" for each in near)
