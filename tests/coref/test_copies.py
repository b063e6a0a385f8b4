import random

from kg.coref.copies import LEAST_OVERLAP, copy_keys, overlap, shingles


def story(seed):
    chance = random.Random(seed)
    return " ".join(f"word{chance.randrange(500)}" for _ in range(200))


def test_a_reprint_shares_a_key_with_its_original_and_another_story_does_not():
    for seed in range(20):
        original = shingles(story(seed))
        reprint = shingles(f"From our wire desk. {story(seed)[:-80]}")
        assert overlap(original, reprint) >= LEAST_OVERLAP
        assert set(copy_keys(original)) & set(copy_keys(reprint))
        assert not set(copy_keys(original)) & set(copy_keys(shingles(story(-seed - 100))))


def test_a_single_sentence_is_never_a_copy():
    assert copy_keys(shingles("Regulators fined the firm today.")) == []
