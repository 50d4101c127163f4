import numpy as np
import pytest

from water_perception.evaluation.identities import Identities


def scored(frames):
    identities = Identities()
    for truths, tracks, similarity in frames:
        identities.add(
            np.array(truths, int),
            np.array(tracks, int),
            np.reshape(similarity, (len(truths), len(tracks))),
        )
    return identities.scores()


def test_worked_by_hand():
    """One object for four frames: track 7 twice, then missed, then track 8. And one false track."""
    scores = scored([([1], [7], [1]), ([1], [7, 9], [1, 0]), ([1], [], []), ([1], [8], [1])])
    detection, association = 3 / 5, (2 * 2 / 4 + 1 / 4) / 3
    assert scores["hota"] == pytest.approx((detection * association) ** 0.5, abs=1e-4)
    assert scores["idf1"] == 2 * 2 / (4 + 4)
    assert scores["id_switches"] == 1


def test_a_loose_match_counts_only_at_the_lower_thresholds():
    scores = scored([([1], [2], [0.42])] * 3)
    assert scores["hota"] == pytest.approx(8 / 19, abs=1e-4)
    assert scores["idf1"] == scored([([1], [], [])])["hota"] == 0


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_trackeval(seed):
    metrics = pytest.importorskip("trackeval.metrics")
    rng, frames, names = np.random.default_rng(seed), [], np.arange(6)
    for step in range(80):
        names = rng.permutation(9)[:6] if step % 25 == 24 else names
        places = np.arange(6) * 1.2
        truths, found = (
            np.flatnonzero(rng.random(6) < chance * (rng.random() > 0.1)) for chance in (0.9, 0.8)
        )
        apart = abs(places[truths, None] - places[found] - rng.normal(0, 0.6, len(found)))
        frames.append((truths, names[found], (1 - apart / 2).clip(0)))
    truths, tracks, similarities = zip(*frames, strict=True)
    data = {
        "gt_ids": truths,
        "tracker_ids": tracks,
        "similarity_scores": similarities,
        "num_gt_ids": 6,
        "num_tracker_ids": 9,
        "num_gt_dets": sum(map(len, truths)),
        "num_tracker_dets": sum(map(len, tracks)),
        "num_timesteps": len(frames),
    }
    scores = scored(frames)
    assert scores["hota"] == pytest.approx(
        metrics.HOTA().eval_sequence(data)["HOTA"].mean(), abs=1e-4
    )
    assert scores["idf1"] == pytest.approx(metrics.Identity().eval_sequence(data)["IDF1"], abs=1e-4)
    assert scores["id_switches"] == metrics.CLEAR().eval_sequence(data)["IDSW"] > 0
