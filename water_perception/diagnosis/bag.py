"""A recording's examination."""

from collections.abc import Iterator

from water_perception.diagnosis.cameras import Examination
from water_perception.diagnosis.findings import Finding
from water_perception.errors import DataError
from water_perception.evaluation.replay.job import Job
from water_perception.health import Level
from water_perception.progress import track
from water_perception.sources.bags.recording import decode
from water_perception.tracking.settings import MapSettings


def examine_bag(job: Job, given: MapSettings, seen: Examination) -> Iterator[Finding]:
    feeds, damaged = dict(zip(job.inputs.frames, seen.cameras, strict=True)), 0
    for topic, message in job.lasting:
        job.give(seen.mapper, topic, message)
    for raw in track(job.messages(()), "reading"):
        topic, now = raw.channel.topic, raw.time / 1e9
        try:
            if topic not in feeds:
                job.give(seen.mapper, topic, decode(raw))
                seen.advance(now)
            elif job.start <= raw.time < job.stop:
                seen.add_image(feeds[topic], decode(raw), now)
        except DataError:
            damaged += 1
    seen.advance(float("inf"))
    for loss in [*job.bag.losses, *[f"{damaged} messages cannot be read"] * bool(damaged)]:
        yield Finding(Level.WARN, "bag", f"{loss}: stop the recorder before the power goes")
    if job.no_pose:
        yield Finding(Level.ERROR, "bag", job.no_pose)
    for name in "fixed_frame", "base_frame":
        if (found := getattr(job.settings, name)) != getattr(given, name):
            lack = f"TF has no {getattr(given, name)!r} above the camera"
            yield Finding(Level.WARN, name, f"{lack}: launch the nodes with {name}:={found}")
    for feed, camera in seen.cameras.items():
        if camera.arrivals:
            yield from seen.findings(feed)
        else:
            yield Finding(Level.ERROR, feed.topic, "it has no image here: raise --seconds")
