"""Tracks as GeoJSON and CSV."""

import json
from pathlib import Path
from typing import Any

from water_perception.tables import to_csv
from water_perception.tracking.georeference import Georeference
from water_perception.tracking.matrices import widest
from water_perception.tracking.table import Tracks

COLUMNS = ["id", "class", "target", "x", "y", "vx", "vy", "sigma", "size", "score", "last_seen"]


def track_records(tracks: Tracks) -> list[dict[str, Any]]:
    numbers = (
        *tracks.position.T,
        *tracks.velocity.T,
        widest(tracks.covariance),
        tracks.size,
        tracks.score,
        tracks.last_seen,
    )
    columns = tracks.id, tracks.class_name, tracks.target, *(each.round(3) for each in numbers)
    return [
        dict(zip(COLUMNS, row, strict=True))
        for row in zip(*(each.tolist() for each in columns), strict=True)
    ]


def export(folder: Path, tracks: Tracks, *, stamp: float, frame: str, earth: Georeference) -> str:
    """Write ``debris.geojson`` and ``debris.csv``, and return what their coordinates are."""
    records = track_records(tracks)
    if earth.pairs:
        system = "WGS84" if earth.heading_measured else f"WGS84, taking x of {frame} to be east"
        points = earth.locate(tracks.position).round(8).tolist()
        for record, (longitude, latitude) in zip(records, points, strict=True):
            record.update(longitude=longitude, latitude=latitude)
    else:
        system, points = (
            f"local metres in {frame}, not WGS84",
            [[each["x"], each["y"]] for each in records],
        )
    features = [
        {
            "type": "Feature",
            "id": record["id"],
            "geometry": {"type": "Point", "coordinates": point},
            "properties": record,
        }
        for record, point in zip(records, points, strict=True)
    ]
    content = {
        "type": "FeatureCollection",
        "coordinate_system": system,
        "frame": frame,
        "stamp": stamp,
    }
    (folder / "debris.geojson").write_text(json.dumps(content | {"features": features}, indent=1))
    columns = [*COLUMNS, *["longitude", "latitude"] * bool(earth.pairs), "coordinate_system"]
    rows = [each | {"coordinate_system": system} for each in records]
    (folder / "debris.csv").write_bytes(to_csv(rows, columns).encode())
    return system
