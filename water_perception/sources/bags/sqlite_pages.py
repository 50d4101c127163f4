"""The message rows of a damaged SQLite file, found page by page.

A cut loses inner pages of the table's tree, and SQLite then cannot reach leaves that are still
there. The layout is that of sqlite.org/fileformat.html, sections 1.6 and 2.1.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

TABLE_LEAF = 13
INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 8: 0, 9: 0}
"""By serial type. Types 8 and 9 are the values 0 and 1."""


class Row(NamedTuple):
    time: int
    number: int
    topic: int
    place: int
    """Where in the file its record starts."""
    length: int
    """Of the whole record, whose last column is the data."""
    data_length: int


class Pages:
    def __init__(self, path: Path) -> None:
        self._file = path.open("rb")
        self._size, spare, self._listed = struct.unpack(">16xH2xB7xI", self._file.read(32))
        self._size = 65536 if self._size == 1 else self._size
        self._usable, self._count = self._size - spare, path.stat().st_size // self._size

    def __enter__(self) -> "Pages":
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    @classmethod
    def whole(cls, path: Path) -> bool:
        with cls(path) as pages:
            return pages._count >= pages._listed

    def rows(self) -> Iterator[Row]:
        """Each row that is whole and has the columns of a message, once."""
        seen: set[int] = set()
        for start in range(self._size, self._count * self._size, self._size):
            page = self._read(start, self._size)
            if page[0] != TABLE_LEAF:
                continue
            for index in range(min(int.from_bytes(page[3:5], "big"), self._size // 4)):
                with suppress(IndexError, KeyError, ValueError):
                    row = _row(page, int.from_bytes(page[8 + 2 * index :][:2], "big"), start)
                    if row.number not in seen:
                        self.data(row)
                        seen.add(row.number)
                        yield row

    def data(self, row: Row) -> bytes:
        """A long record goes on in a chain of pages, each of which starts with the next one's number."""
        least, local = (self._usable - 12) * 32 // 255 - 23, row.length
        if local > self._usable - 35:
            local = least + (row.length - least) % (self._usable - 4)
            local = local if local <= self._usable - 35 else least
        if row.length > self._count * self._size:
            raise ValueError
        first = self._read(row.place, local + 4)
        record, following = bytearray(first[:local]), first[local:]
        while len(record) < row.length:
            if not 1 < (number := int.from_bytes(following, "big")) <= self._count:
                raise ValueError
            page = self._read((number - 1) * self._size, self._usable)
            record, following = record.__iadd__(page[4:]), page[:4]
        return bytes(record[row.length - row.data_length : row.length])

    def _read(self, start: int, count: int) -> bytes:
        self._file.seek(start)
        return self._file.read(count)


def _row(page: bytes, at: int, page_start: int) -> Row:
    length, at = _varint(page, at)
    number, record = _varint(page, at)
    at, types = record, []
    for _ in range(5):
        value, at = _varint(page, at)
        types.append(value)
    header, key, *integers, blob = types
    if header != at - record or key or blob < 12 or blob % 2:
        raise ValueError
    values = []
    for kind in integers:
        values.append(
            int.from_bytes(page[at:][: INTEGER_BYTES[kind]], "big", signed=True) + (kind == 9)
        )
        at += INTEGER_BYTES[kind]
    if at - record + (blob - 12) // 2 != length:
        raise ValueError
    return Row(values[1], number, values[0], page_start + record, length, (blob - 12) // 2)


def _varint(page: bytes, at: int) -> tuple[int, int]:
    value = 0
    while page[at] & 0x80:
        value, at = value << 7 | page[at] & 0x7F, at + 1
    return value << 7 | page[at], at + 1
