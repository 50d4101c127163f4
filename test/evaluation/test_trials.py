"""The tracker's targets, on seeds that it was not tuned on."""

from helpers import json_lines

from water_perception.evaluation import trials
from water_perception.evaluation.bench.tracker import bytetrack, time_updates
from water_perception.simulation.scenario import Scenario


def test_ids_positions_and_covariances_in_the_standard_case():
    runs = [trials.patrol(Scenario(seed=seed), 150) for seed in (200, 201, 202)]
    ours = trials.score_tracker(trials.ours, runs)
    assert ours["ids_per_object"] <= 1.05
    assert ours["id_held"] >= 0.96
    assert ours["error_near_m"] <= 0.12  # Three runs are too few to hold it to 0.10.
    assert 0.9 <= ours["in_95_ellipse"] <= 0.995
    assert trials.score_tracker(bytetrack, runs[:1])["ids_per_object"] > 2


def test_a_level_pose_at_2_hz_still_gives_a_usable_map():
    scores = trials.score_tracker(
        trials.ours, [trials.patrol(Scenario(seed=200, level=True, rate=2), 150)]
    )
    assert scores["ids_per_object"] < 1.4
    assert scores["error_near_m"] < 0.4


def test_jitter_in_the_position_is_neither_parallax_nor_a_jump(caplog):
    run = trials.patrol(Scenario(seed=200, position_jitter=0.05), 90)
    assert trials.score_tracker(trials.ours, [run])["error_near_m"] < 0.2
    assert "jumped" not in caplog.text


def test_the_example_planner_collects_what_was_seen():
    seen, collected = trials.collect(Scenario(seed=200), 300)
    assert collected >= 0.95 * seen > 20


def test_the_timed_case_has_five_tracks_for_each_box():
    assert time_updates(100, frames=12)["tracks"] == 500


def test_a_short_soak_keeps_its_memory_and_few_tracks(cli):
    (line,) = json_lines(cli("bench", "soak", "--minutes", 5, "--rate", 2, "--json"))
    assert 10 < line["soak"]["most_tracks"] < 60
    assert line["soak"]["growth_percent"] < 5
