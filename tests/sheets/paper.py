"""Prints a campaign and reads the PDF back."""

import re
from functools import cached_property
from io import BytesIO
from itertools import pairwise

import pdfplumber
import pypdfium2
from pdfminer.layout import LTChar, LTCurve, LTFigure, LTImage, LTLine, LTRect
from PIL import ImageChops

from zcampaign.play.rules import house_rules
from zcampaign.rulebook import profiles
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import STAT_NAMES
from zcampaign.rulebook.profiles import Cell
from zcampaign.sheets.order import Order
from zcampaign.sheets.printing import make_pdf

MM = 72 / 25.4
MARGIN = 10 * MM


def squeezed(text):
    return re.sub(r"\s", "", text)


def long_note(length, letter="n"):
    """Every word is different, so that any that is lost can be named."""
    return " ".join(f"{letter}{number:04}." for number in range(length // 7 + 1))


def change_rules(club, changes):
    club.run(house_rules.load_house_rules, "Ours", HouseRules(changes=changes), False)


def type_profiles(club):
    """Made-up figures, for Green gangers and every weapon."""
    stats = [Cell("green", name, "20") for name in STAT_NAMES.values()]
    line = {"Range": "11/22/33", "To hit": "+44", "Damage": "5D55"}
    weapons = [Cell(id, *each) for id in profiles.rows(survival_rules(), "weapons") for each in line.items()]
    club.run(house_rules.set_profiles, (*stats, *weapons))


def printed(file, *sheets, paper="a4", **options):
    pdf = make_pdf(file, Order(sheets, paper=paper, **options))
    return Paper(pdf.data, pdf.messages)


def coloured_pages(paper):
    def is_coloured(picture):
        red, green, blue = picture.convert("RGB").split()
        return any(ImageChops.difference(green, other).getextrema()[1] > 8 for other in (red, blue))

    with pypdfium2.PdfDocument(paper.data) as pdf:
        return [is_coloured(page.render(0.4).to_pil()) for page in pdf]


class Paper:
    def __init__(self, data, messages=()):
        self.data, self.messages = data, messages

    @cached_property
    def pages(self):
        with pdfplumber.open(BytesIO(self.data)) as pdf:
            return [Page(page) for page in pdf.pages]

    @cached_property
    def texts(self):
        """Of each page, on one line. PDFium is quicker than pdfplumber, and puts right-to-left text back in order."""
        with pypdfium2.PdfDocument(self.data) as pdf:
            return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]

    @property
    def text(self):
        return " ".join(self.texts)

    def holds(self, text):
        """Wherever its lines were broken."""
        return squeezed(text) in self._squeezed

    @cached_property
    def _squeezed(self):
        return squeezed(self.text)

    def ends(self, count):
        """Only so many pages from each end, since measuring a page is slow."""
        with pypdfium2.PdfDocument(self.data) as pdf:
            while len(pdf) > 2 * count:
                pdf.del_page(count)
            pdf.save(shorter := BytesIO())
        return Paper(shorter.getvalue())

    @property
    def letters(self):
        """Every letter, without spaces. Unlike `text`, this has those that no font on this computer can draw."""
        return "".join(letter["text"] for page in self.pages for letter in page.letters)

    def picture(self, scale=1):
        """Of the first page."""
        with pypdfium2.PdfDocument(self.data) as pdf:
            return pdf[0].render(scale).to_pil().copy()

    def bookmarks(self):
        with pypdfium2.PdfDocument(self.data) as pdf:
            return [(mark.level, mark.get_title(), mark.get_dest().get_index() + 1) for mark in pdf.get_toc()]

    def faults(self):
        return [f"page {number}: {fault}" for number, page in enumerate(self.pages, 1) for fault in page.faults()]


class Page:
    def __init__(self, page):
        self.width, self.height = page.width, page.height
        self._page = page
        # Straight from the layout, since pdfplumber's own lists take several times as long to make.
        things = {kind: [] for kind in (LTChar, LTRect, LTLine, LTCurve, LTImage, LTFigure)}
        for thing in page.layout:
            place = {"x0": thing.x0, "x1": thing.x1, "top": self.height - thing.y1, "bottom": self.height - thing.y0}
            place |= {"width": thing.width, "height": thing.height, "text": "a shape"}
            if type(thing) is LTChar:
                place |= {"text": thing.get_text(), "size": thing.size, "baseline": self.height - thing.matrix[5]}
            if place["text"].strip():
                is_photo = type(thing) is LTFigure and any(type(part) is LTImage for part in thing)
                things[LTImage if is_photo else type(thing)].append(place)
        self.letters, self.boxes, self.rules, self.curves, self.images, self.drawings = things.values()

    def lines(self):
        """The text as the eye meets it, straight across the page."""
        return self._page.extract_text(x_tolerance=1.5).splitlines()

    def faults(self):
        for thing in (*self.letters, *self.boxes, *self.rules, *self.images, *self.curves, *self.drawings):
            edges = (thing["x0"], thing["top"], self.width - thing["x1"], self.height - thing["bottom"])
            if min(edges) < MARGIN:
                yield f"{thing['text']} is in the margin"
        if any(letter["size"] < 7.99 for letter in self.letters):
            yield "type under 8 pt"
        uprights = [(rule["x0"], rule["top"], rule["bottom"]) for rule in self.rules if rule["width"] < 0.1]
        levels = [(rule["top"], rule["x0"], rule["x1"]) for rule in self.rules if rule["height"] < 0.1]
        for box in self.boxes:
            if box["width"] < 14 > box["height"] > 7.6:
                continue  # the frame round a letter that this computer cannot draw
            uprights += [(box[side], box["top"], box["bottom"]) for side in ("x0", "x1")]
            levels += [(box[side], box["x0"], box["x1"]) for side in ("top", "bottom")]
        pictures = [(each["x0"], each["x1"], each["top"], each["bottom"]) for each in (*self.images, *self.drawings)]
        runs = self._runs()
        for at, (top, bottom, left, right, text) in enumerate(runs):
            for other_top, _, other_left, other_right, other in runs[at + 1 :]:
                if other_top >= bottom:
                    break
                if left < other_right and other_left < right:
                    yield f"“{text}” overlaps “{other}”"
            if any(left < x1 and x0 < right and low < bottom and top < high for x0, x1, low, high in pictures):
                yield f"“{text}” is on a picture"
            if any(left < x < right and low < bottom and top < high for x, low, high in uprights):
                yield f"“{text}” runs over the edge of its cell"
            if any(top < y < bottom and low < right and left < high for y, low, high in levels):
                yield f"“{text}” is struck through by a line"

    def _runs(self):
        """Letters that touch, each run as the box that its ink fills, from the top of the page down."""
        runs = [[letter] for letter in self.letters[:1]]
        for before, letter in pairwise(self.letters):
            if abs(letter["x0"] - before["x1"]) < 1 and abs(letter["top"] - before["top"]) < 0.1:
                runs[-1].append(letter)
            else:
                runs.append([letter])
        boxes = []
        for run in runs:
            baseline, size = run[0]["baseline"], run[0]["size"]
            text = "".join(letter["text"] for letter in run)
            boxes.append(
                (baseline - 0.72 * size, baseline + 0.18 * size, run[0]["x0"] + 0.1, run[-1]["x1"] - 0.1, text)
            )
        return sorted(boxes)
