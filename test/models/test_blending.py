from dataclasses import replace

import pytest
import torch
from helpers import assert_refused, json_lines

from water_perception.detection.catalog import locate
from water_perception.models.blending import blend
from water_perception.models.loading import load_model, save_model
from water_perception.models.network import Network


@pytest.fixture
def shipped():
    return load_model(locate(None, trust=False))


def save(folder, network, card):
    folder.mkdir()
    save_model(folder, network, card)


def test_a_blend_is_the_mean_and_claims_no_score_of_its_parts(cli, shipped, tmp_path):
    network, card = shipped
    before = {name: value.clone() for name, value in network.state_dict().items()}
    changed = "model.7.smooth.conv.weight", "model.7.smooth.bn.running_var"
    for name in changed:
        network.state_dict()[name].mul_(2)
    save(tmp_path / "mine", network, card)
    (result,) = json_lines(cli("blend", "skimmer", "mine", "--json"))
    mean, blended = load_model(tmp_path / result["model"])
    for name, value in mean.state_dict().items():
        expected = before[name] * 1.5 if name in changed else before[name]
        torch.testing.assert_close(value, expected, rtol=1e-3, atol=1e-6)
    assert [each["model"] for each in blended.training["blend"]] == ["skimmer", "mine"]
    assert (blended.credits, blended.scores, blended.precisions) == (card.credits, {}, {})


def test_a_start_that_the_parts_share_is_told_once(shipped, tmp_path):
    network, card = shipped
    first = {"command": "the first run"}
    start = {"model": "old", "share": 1.0}
    for name, training in {
        "base": first,
        "left": {"seed": 1, "from": start | first},
        "right": {"seed": 2, "from": start | first},
        "namesake": {"seed": 3, "from": start | {"command": "another run"}},
    }.items():
        save(tmp_path / name, network, replace(card, training=training))

    def starts(*names):
        parts = blend([tmp_path / each for each in names])[1].training["blend"]
        return [each.get("from") for each in parts]

    assert starts("left", "base") == [start | {"same_as": "base"}, None]
    assert starts("left", "right", "namesake") == [
        start | first,
        start | {"same_as": "the start of left"},
        start | {"command": "another run"},
    ]


def test_what_cannot_be_averaged_is_refused(cli, shipped, tmp_path):
    network, card = shipped
    stranger = Network(card.architecture, card.classes)
    stranger.model[:5].load_state_dict(network.model[:5].state_dict())
    save(tmp_path / "stranger", stranger, card)
    (tmp_path / "model.pt").write_text("Never unpickled.")
    for other, words in [
        (["stranger"], "unrelated"),
        (["aplight"], "differ in architecture"),
        (["model.pt"], "model folders"),
        ([], "two or more"),
    ]:
        assert_refused(cli("blend", "skimmer", *other, "--out", "out"), words)
    assert not (tmp_path / "out").exists()
