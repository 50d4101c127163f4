"""The messages of a file that lacks its index, as a recorder leaves it when the power fails.

The libraries give up the whole last chunk, which can be many seconds of a bag without images.
"""

import bz2
import io
import struct
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

import lz4.frame
from rosbags.typesys.msg import normalize_msgtype

from water_perception.sources.bags.parts import Channel, Raw

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MCAP_MAGIC, ROS1_MAGIC = b"\x89MCAP0\r\n", b"#ROSBAG V2.0\n"
UNPACKERS: dict[str, Callable[[IO[bytes]], Any]] = {
    "zstd": zstd.open,
    "lz4": lz4.frame.open,
    "bz2": bz2.open,
}
MOST_BYTES = 2**30
"""No record or chunk is taken to be longer."""
FOOTER, SCHEMA, CHANNEL, MESSAGE, CHUNK = 2, 3, 4, 5, 6
ROS1_MESSAGE, ROS1_CHUNK, ROS1_CONNECTION = b"\2", b"\5", b"\7"


class Damaged(Exception):
    """The bytes stop making sense here."""


def walk_mcap(file: IO[bytes], faults: list[Damaged]) -> Iterator[Raw]:
    schemas: dict[int, tuple[str, str]] = {}
    channels: dict[int, Channel] = {}

    def records(source: IO[bytes]) -> Iterator[Raw]:
        with _noting(faults):
            while (head := source.read(9)) or source is file:
                code, size = struct.unpack("<BQ", head)
                if code == FOOTER:
                    return
                body = io.BytesIO(_body(source, size, partial=code == CHUNK, valid=code > 0))
                if code == SCHEMA:
                    (number,), name, _, text = (
                        _take(body, "<H"),
                        _text(body),
                        _text(body),
                        _sized(body),
                    )
                    schemas[number] = name, text.decode(errors="replace")
                elif code == CHANNEL:
                    (number, schema), topic, encoding = _take(body, "<HH"), _text(body), _text(body)
                    if schema in schemas and encoding in ("cdr", "ros1"):
                        name, text_ = schemas[schema]
                        channels[number] = Channel(
                            topic, normalize_msgtype(name), text_, encoding == "ros1"
                        )
                elif code == MESSAGE:
                    number, _, time, _ = _take(body, "<HIQQ")
                    if number in channels:
                        yield Raw(time, channels[number], body.read())
                elif code == CHUNK and source is file:
                    (*_, length, checksum), packing, _ = (
                        _take(body, "<QQQI"),
                        _text(body),
                        _take(body, "<Q"),
                    )
                    content = _unpacked(body, packing)
                    last = not _next_bytes(file).strip(b"\0")
                    if (
                        checksum
                        and len(content) == length
                        and zlib.crc32(content) != checksum
                        and not last
                    ):
                        faults.append(Damaged())
                    else:
                        yield from records(io.BytesIO(_before_zeros(content) if last else content))

    file.seek(len(MCAP_MAGIC))
    return records(file)


def walk_ros1(file: IO[bytes], faults: list[Damaged]) -> Iterator[Raw]:
    channels: dict[bytes, Channel] = {}

    def records(source: IO[bytes]) -> Iterator[Raw]:
        with _noting(faults):
            while _next_bytes(source):
                header = _fields(_sized(source))
                code, (size,) = header[b"op"], _take(source, "<I")
                if code == ROS1_CHUNK and source is file:
                    packing = header[b"compression"].decode()
                    # The last chunk's size was never filled in. If plain, its records simply follow.
                    packed = _body(source, size or MOST_BYTES * (packing != "none"), partial=True)
                    content = _unpacked(io.BytesIO(packed), packing)
                    yield from records(
                        io.BytesIO(
                            content if _next_bytes(file).strip(b"\0") else _before_zeros(content)
                        )
                    )
                    continue
                body = _body(source, size)
                if code == ROS1_CONNECTION:
                    about = {key: value.decode() for key, value in _fields(body).items()}
                    kind, text = normalize_msgtype(about[b"type"]), about[b"message_definition"]
                    channels[header[b"conn"]] = Channel(
                        header[b"topic"].decode(), kind, text, ros1=True
                    )
                elif code == ROS1_MESSAGE and header[b"conn"] in channels:
                    seconds, nanoseconds = struct.unpack("<II", header[b"time"])
                    yield Raw(seconds * 10**9 + nanoseconds, channels[header[b"conn"]], body)

    file.seek(len(ROS1_MAGIC))
    return records(file)


def unpack_into(source: IO[bytes], packing: str, target: IO[bytes], limit: float) -> bool:
    """Decompress as far as the data goes, and return whether that was to its end."""
    with (
        suppress(EOFError, OSError, RuntimeError, zstd.ZstdError),
        UNPACKERS[packing](source) as stream,
    ):
        while target.tell() < limit:
            if not (piece := stream.read1(2**16)):
                return True
            _write(target, piece)
    return False


class CannotWrite(Exception):
    """An OSError of the target's, which must not pass for damage to the source."""


def _write(target: IO[bytes], piece: bytes) -> None:
    try:
        target.write(piece)
    except OSError as error:
        raise CannotWrite(error.strerror) from error


def _unpacked(source: IO[bytes], packing: str) -> bytes:
    if packing in ("", "none"):
        return source.read()
    unpack_into(source, packing, content := io.BytesIO(), MOST_BYTES)
    return content.getvalue()


@contextmanager
def _noting(faults: list[Damaged]) -> Iterator[None]:
    try:
        yield
    except (Damaged, struct.error, KeyError, ValueError):
        faults.append(Damaged())


def _body(source: IO[bytes], size: int, *, partial: bool = False, valid: bool = True) -> bytes:
    if not valid or size > MOST_BYTES:
        raise Damaged
    body = source.read(size)
    after = _next_bytes(source)
    # A file system may give zeros for what it never wrote, so a record that runs into them is spoilt.
    if not partial and (len(body) < size or (after and not any(after) and body[-1:] == b"\0")):
        raise Damaged
    return body


def _before_zeros(content: bytes) -> bytes:
    """Less a long run of zeros at its end, for the same reason."""
    return content.rstrip(b"\0") if content.endswith(bytes(512)) else content


def _next_bytes(source: IO[bytes]) -> bytes:
    ahead = source.read(4)
    source.seek(-len(ahead), io.SEEK_CUR)
    return ahead


def _take(source: IO[bytes], layout: str) -> tuple:
    return struct.unpack(layout, source.read(struct.calcsize(layout)))


def _sized(source: IO[bytes]) -> bytes:
    (size,) = _take(source, "<I")
    if size > MOST_BYTES or len(content := source.read(size)) < size:
        raise Damaged
    return content


def _text(source: IO[bytes]) -> str:
    return _sized(source).decode()


def _fields(content: bytes) -> dict[bytes, bytes]:
    source, fields = io.BytesIO(content), {}
    while _next_bytes(source):
        name, _, value = _sized(source).partition(b"=")
        fields[name] = value
    return fields
