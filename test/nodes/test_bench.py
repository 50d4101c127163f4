from helpers import command, json_lines


def test_bench_times_both_nodes_under_two_cameras(drawn_set):
    options = "--cameras", 2, "--rate", 2, "--seconds", 3, "--data", drawn_set, "--json"
    (line,) = json_lines(command("bench", "nodes", *options))
    detector, tracker = line["nodes"]["detector"], line["nodes"]["tracker"]
    assert 90 <= detector["served_percent"] == tracker["served_percent"] <= 100
    assert 1 < detector["p50_ms"] < tracker["p50_ms"] < 1000
    assert max(detector["memory_mb"], tracker["memory_mb"]) < 400
