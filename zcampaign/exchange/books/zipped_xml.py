"""Streams the XML parts of an .xlsx or .ods file, at a cost that the file's budget bounds."""

from collections.abc import Callable, Container, Iterator
from typing import cast
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from zcampaign.exchange.books.building import Budget

_CHUNK = 1_000_000
_ENTITY = b"<!ENTITY"


def local_name(element: Element) -> str:
    """Without the namespace, which differs between versions of a format."""
    return element.tag.rpartition("}")[2]


class XmlArchive:
    def __init__(self, archive: ZipFile, budget: Budget) -> None:
        self.budget = budget
        self._archive = archive
        # Some programs write other capitals, or backslashes, than their own links to the parts have.
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in archive.infolist()}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def elements(
        self, name: str, wanted: Container[str], trim: Callable[[bytes], bytes] = bytes
    ) -> Iterator[tuple[str, Element]]:
        """Each wanted element with its name, as it ends. It is emptied afterwards.

        `trim` may take out of each stretch of the XML whatever is not worth parsing.
        """
        parser: XMLPullParser[Element] = XMLPullParser()
        for chunk in map(trim, self._chunks(name)):
            self.budget.spend(2 * chunk.count(b"<") - 2 * chunk.count(b"</") + chunk.count(b"=") + len(chunk) // 16)
            parser.feed(chunk)
            yield from _ended(parser, wanted)
        parser.close()
        yield from _ended(parser, wanted)

    def _chunks(self, name: str) -> Iterator[bytes]:
        part = self._parts[name.lower()]
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others cannot be unpacked a little at a time
            raise ValueError("No spreadsheet packs its files this way.")
        self.budget.spend(200)
        with self._archive.open(part) as stream:
            before = b""
            while chunk := stream.read(_CHUNK):
                self.budget.progress(0)
                if _ENTITY in (before + chunk).replace(b"\0", b""):  # without NULs, UTF-16 matches too
                    raise ValueError("No spreadsheet declares entities, which can swell without limit.")
                before = chunk[-2 * len(_ENTITY) :]
                yield chunk


def _ended(parser: "XMLPullParser[Element]", wanted: Container[str]) -> Iterator[tuple[str, Element]]:
    for _, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
        if (name := local_name(element)) in wanted:
            yield name, element
            element.clear()
