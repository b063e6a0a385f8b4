"""The rules of temporal inference. Those that give a number say how often they fired."""

from typing import TypedDict

from kg.graph.statements import Rows, Statement, Values


class Narrowed(TypedDict):
    mentions: list[str]
    contradicted: list[str]


DENOTE_TIMES = Statement("infer/denote_times")
MARK_CYCLES = Values[int]("infer/mark_cycles")
ANCHOR_BY_USER = Values[int]("infer/anchor_by_user")
ANCHOR_TO_TIME = Values[int]("infer/anchor_to_time")
ANCHOR_SIMULTANEOUS = Values[int]("infer/anchor_simultaneous")
ANCHOR_BY_DISTANCE = Values[int]("infer/anchor_by_distance")
BOUNDS_FROM_ANCHORS = Values[list[str]]("infer/bounds_from_anchors")
NARROW_BOUNDS = Rows[Narrowed]("infer/narrow_bounds")
KEEP_LOCAL_BOUNDS = Statement("infer/keep_local_bounds")
PRESUME_BY_MODEL = Values[int]("infer/presume_by_model")
PRESUME_NEWS = Values[int]("infer/presume_news")
CARRY_CLOCK = Values[int]("infer/carry_clock")
SHARE_BOUNDS = Values[list[str]]("infer/share_bounds")
NARROWED_EVENTS = Values[list[str]]("infer/narrowed_events")
FORGET_SHARED_CONTRADICTIONS = Statement("infer/forget_shared_contradictions")
BOUNDS_FROM_EVENTS = Values[list[str]]("infer/bounds_from_events")
DATE_EVENTS = Values[list[str]]("infer/date_events")
PRUNE_TIMES = Statement("infer/prune_times")
