"""The stage as a whole: first each event's time, then the order of all."""

from dataclasses import replace

from kg.annotate.anchoring.choosing import choose_anchors
from kg.annotate.anchoring.model import Belief, Ranker, Sequencer
from kg.annotate.anchoring.options import Options
from kg.annotate.anchoring.sequence import order_a_narrative, order_a_report
from kg.annotate.encoder.reading import Reading
from kg.annotate.layers import Layers
from kg.model import Document


def anchor_events(
    document: Document, layers: Layers, models: tuple[Ranker, Sequencer] | None
) -> Layers:
    """The baseline has no models. Messages, which have their own times, keep the text's order."""
    options, reading = Options(document, layers), layers.reading
    if models is None or reading is None:
        return choose_anchors(document, layers, options, [])
    ranker, sequencer = models
    beliefs = believe(options, ranker, reading)
    anchored = choose_anchors(document, layers, options, beliefs)
    if document.turns or not beliefs:
        return anchored
    if document.date and options.reads_as_a_report():
        story = order_a_report(
            document, options.index, beliefs, anchored.tlinks, sequencer, reading
        )
    else:
        story = order_a_narrative(beliefs, anchored.tlinks)
    return replace(anchored, story=tuple(story))


def believe(options: Options, ranker: Ranker, reading: Reading) -> list[Belief]:
    return [belief for batch in options.batches() for belief in ranker.beliefs(batch, reading)]
