"""FiraGO for a page: only the letters that it uses, as a WOFF file. A browser has its own fonts for any others."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate

from zcampaign import fonts

# Latin, Greek and Cyrillic, with punctuation and signs. Other scripts need the shaping tables, which are left out.
_SIMPLE = (range(0x20, 0x300), range(0x370, 0x530), range(0x1E00, 0x2300))
_COPIED = (b"OS/2", b"head", b"hhea", b"maxp", b"name", b"cvt ", b"fpgm", b"prep", b"gasp")
_WIDE_ARGUMENTS, _MORE_PARTS = 0x1, 0x20
_SCALE_BYTES = {0x8: 2, 0x40: 4, 0x80: 8}


class Typeface:
    def __init__(self, font: bytes) -> None:
        (count,) = struct.unpack_from(">H", font, 4)
        entries = struct.iter_unpack(">4s3I", font[12 : 12 + 16 * count])
        self._tables = {tag: font[start : start + length] for tag, _, start, length in entries}
        self._starts = struct.unpack(f">{len(self._tables[b'loca']) // 4}I", self._tables[b"loca"])
        self._glyphs = dict(_glyphs_by_letter(self._tables[b"cmap"]))
        self._em: int = struct.unpack_from(">H", self._tables[b"head"], 18)[0]

    def width(self, text: str) -> float:
        """In ems. A letter that it lacks is taken to be square."""
        glyphs = map(self._glyphs.get, text)
        advances = (int.from_bytes(self._tables[b"hmtx"][4 * at : 4 * at + 2]) if at else self._em for at in glyphs)
        return sum(advances) / self._em

    def woff(self, letters: Iterable[str]) -> bytes:
        """Glyphs keep their numbers. The unused ones are emptied, and then pack down to nothing."""
        used = sorted((ord(letter), self._glyphs[letter]) for letter in set(letters) if letter in self._glyphs)
        kept = {part for glyph in (0, *(glyph for _, glyph in used)) for part in self._with_parts(glyph)}
        outlines = [self._outline(glyph) if glyph in kept else b"" for glyph in range(len(self._starts) - 1)]
        metrics = bytearray(len(self._tables[b"hmtx"]))
        for glyph in kept:
            metrics[4 * glyph : 4 * glyph + 4] = self._tables[b"hmtx"][4 * glyph : 4 * glyph + 4]
        groups = b"".join(struct.pack(">3I", code, code, glyph) for code, glyph in used)
        tables = {tag: self._tables[tag] for tag in _COPIED if tag in self._tables}
        tables[b"cmap"] = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(used)) + groups
        tables[b"glyf"], tables[b"hmtx"] = b"".join(outlines), bytes(metrics)
        tables[b"loca"] = struct.pack(f">{len(self._starts)}I", *accumulate(map(len, outlines), initial=0))
        tables[b"post"] = b"\0\3\0\0" + self._tables[b"post"][4:32]  # the version without glyphs' names
        return _woff(tables)

    def _outline(self, glyph: int) -> bytes:
        return self._tables[b"glyf"][self._starts[glyph] : self._starts[glyph + 1]]

    def _with_parts(self, glyph: int) -> Iterator[int]:
        """An accented letter is put together from other glyphs."""
        yield glyph
        outline, at = self._outline(glyph), 10
        more = int.from_bytes(outline[:2], signed=True) < 0
        while more:
            flags, part = struct.unpack_from(">2H", outline, at)
            yield from self._with_parts(part)
            at += (8 if flags & _WIDE_ARGUMENTS else 6) + sum(size for bit, size in _SCALE_BYTES.items() if flags & bit)
            more = bool(flags & _MORE_PARTS)


@cache
def typeface(*, bold: bool) -> Typeface:
    return Typeface(fonts.font_bytes(bold=bold))


def _glyphs_by_letter(cmap: bytes) -> Iterator[tuple[str, int]]:
    """From the table for Windows and Unicode, which is in TrueType's format 4."""
    records = struct.iter_unpack(">2HI", cmap[4 : 4 + 8 * int.from_bytes(cmap[2:4])])
    table = next(cmap[start:] for system, encoding, start in records if (system, encoding) == (3, 1))
    size = int.from_bytes(table[6:8])
    for at in range(0, size, 2):
        places = (14 + at, 16 + size + at, 16 + 2 * size + at, 16 + 3 * size + at)
        last, first, delta, offset = (int.from_bytes(table[place : place + 2]) for place in places)
        for simple in _SIMPLE:
            for code in range(max(first, simple.start), min(last + 1, simple.stop)):
                listed = places[3] + offset + 2 * (code - first)
                if glyph := int.from_bytes(table[listed : listed + 2]) if offset else code:
                    yield chr(code), (glyph + delta) & 0xFFFF


def _woff(tables: dict[bytes, bytes]) -> bytes:
    start, index, body = 44 + 20 * len(tables), b"", b""
    for tag, table in sorted(tables.items()):
        packed, padded = min(table, zlib.compress(table), key=len), _padded(table)
        checksum = sum(struct.unpack(f">{len(padded) // 4}I", padded)) & 0xFFFFFFFF
        index += struct.pack(">4s4I", tag, start + len(body), len(packed), len(table), checksum)
        body += _padded(packed)
    unpacked = 12 + sum(16 + len(_padded(table)) for table in tables.values())
    return struct.pack(">4s2IH2xI24x", b"wOFF", 0x10000, start + len(body), len(tables), unpacked) + index + body


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
