import random
from datetime import date, timedelta

from kg.coref.buckets import BUCKET_SIZE, Filed, all_pairs, entry_for, whole_entry

DAY = date(2021, 3, 4)


def filed(keys, days):
    return [
        Filed(entry_for(key, f"d{number}", day), f"d{number}")
        for number, day in enumerate(days)
        for key in keys
    ]


def test_all_that_share_an_uncommon_key_are_compared_whatever_their_dates():
    days = [None, *(DAY + timedelta(400 * n) for n in range(BUCKET_SIZE - 1))]
    assert len(all_pairs(filed(["fire"], days))) == BUCKET_SIZE * (BUCKET_SIZE - 1) // 2


def test_a_common_key_gives_each_document_a_bounded_number_of_partners():
    chance = random.Random(0)
    days = [chance.choice([None, DAY, DAY + timedelta(chance.randrange(900))]) for _ in range(2000)]
    assert 0 < len(all_pairs(filed(["fire"], days))) < len(days) * BUCKET_SIZE / 2


def test_many_reports_of_one_day_still_meet_under_their_several_keys():
    count = 3 * BUCKET_SIZE
    pairs = all_pairs(filed([f"key {n}" for n in range(12)], [DAY] * count))
    assert len(pairs) > 0.9 * count * (count - 1) / 2


def test_an_entry_with_no_place_is_never_split():
    count = 2 * BUCKET_SIZE
    copies = [Filed(whole_entry("copy"), f"d{number}") for number in range(count)]
    assert len(all_pairs(copies)) == count * (count - 1) // 2
