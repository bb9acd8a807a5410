"""A member's kit as it is typed in a cell: “2 pistols, scoped rifle + flak”."""

import re
from itertools import count

from msgspec import structs

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.exchange.spellings import Vocabulary, at_commas, at_joints, folded, key, quoted, unquoted
from zcampaign.rulebook.pack import Item, ItemKind
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules

LOOSE = "loose"  # said of an enhancement that is on no weapon
_TIMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r"(?P<n>\d{1,7}) ?[x×] (?P<thing>.+)", r"(?P<thing>.+) [x×] ?(?P<n>\d{1,7})")
]
# These count only what the catalogue has, so that a “12 gauge” is not a dozen gauges.
_NUMBERED = [re.compile(r"(?P<n>\d{1,7}) (?P<thing>.+)"), re.compile(r"(?P<thing>.+?) ?\((?P<n>\d{1,7})\)")]
_FITTED = re.compile(r"(“[^“”]+”|[^“”(]+?)(?: ?\((.+)\)| with (.+))", re.IGNORECASE)
_ARTICLE = re.compile(r"^an? ", re.IGNORECASE)
_LONGEST = 5 * limits.NAME


class KitReader:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.catalogue = Vocabulary(rules, "items", "item")
        self.own: dict[str, Item] = {}  # what the catalogue lacks, by the id that it is to have
        self._own_ids: dict[str, str] = {}

    def item(self, id: str) -> Item:
        return self.own.get(id) or self._rules.items[id]

    def read(self, cell: str) -> tuple[tuple[Found, ...], list[str]]:
        """The kit, and what the player should know about how it was read."""
        things: list[Found] = []
        to_fit: list[Found] = []
        for phrase in at_commas(cell):
            if len(phrase) > _LONGEST:
                limits.check_name(phrase, "the name of a piece of kit")
            for thing in self._phrase(phrase):
                if thing.fitted == (LOOSE,):
                    things.append(Found(thing.id, thing.count))
                else:
                    (to_fit if self.item(thing.id).kind == "enhancement" else things).append(thing)
        remarks = [remark for part in to_fit if (remark := self._fit(part, things))]
        for thing in things:
            item = self.item(thing.id)
            limits.check_number(thing.count, f"the number of {quoted(item.name)}", limits.STOCK, 1)
            if not item.is_kit:
                place = "stores" if item.is_stock else "vehicles"
                remarks.append(f"{self._rules.amount(thing.id, thing.count)} will be in the gang’s {place}.")
        limits.check_number(self.pieces(tuple(things)), "the pieces of one member’s kit", limits.PIECES)
        return tuple(things), remarks

    def pieces(self, kit: tuple[Found, ...]) -> int:
        return sum(1 if self.item(thing.id).is_stock else thing.count for thing in kit)

    def _phrase(self, text: str) -> list[Found]:
        pieces = at_joints(text)
        if len(pieces) < 2 or self.catalogue.meanings(text) or self._is_one_weapon(pieces):
            return self._thing(text)
        # “Smith & Wesson” is one thing, since neither half is known.
        if not any(self.catalogue.meanings(word) for piece in pieces for word in (piece, *piece.split())):
            return self._thing(text)
        return [thing for piece in pieces for thing in self._thing(piece)]

    def _is_one_weapon(self, pieces: list[str]) -> bool:
        """“rifle with scope and silencer”."""
        return " with " in pieces[0].casefold() and all(map(self._is_enhancement, pieces[1:]))

    def _is_enhancement(self, text: str) -> bool:
        return [self.item(id).kind for id in self.catalogue.meanings(_ARTICLE.sub("", text))] == ["enhancement"]

    def _thing(self, text: str) -> list[Found]:
        if not self.catalogue.meanings(text):
            for pattern in (*_TIMES, *_NUMBERED):
                if (found := pattern.fullmatch(text)) and (pattern in _TIMES or self._plain(found["thing"])):
                    first, *rest = self._with_parts(found["thing"])
                    return [structs.replace(first, count=int(found["n"])), *rest]
        return self._with_parts(text)

    def _with_parts(self, text: str) -> list[Found]:
        if thing := self._plain(text):
            return [thing]
        found = _FITTED.fullmatch(text)
        parts = [part for each in at_commas(found[2] or found[3]) for part in at_joints(each)] if found else []
        thing = self._plain(found[1]) if found else None
        if found and list(map(folded, parts)) == [LOOSE]:
            return [Found(thing.id if thing else self._own(found[1], "enhancement"), fitted=(LOOSE,))]
        if not found or not (thing or found[1].startswith("“") or any(map(self._is_enhancement, parts))):
            return [Found(self._own(text, "weapon"))]
        thing = thing or Found(self._own(found[1], "weapon"))
        extras = [self._counted(part) or Found(self._own(part, "enhancement")) for part in parts]
        takes_parts = self.item(thing.id).kind == "weapon"
        fitted = [extra for extra in extras if takes_parts and self.item(extra.id).kind == "enhancement"]
        whole = structs.replace(thing, fitted=(*thing.fitted, *(part.id for part in fitted)))
        return [whole, *(extra for extra in extras if extra not in fitted)]

    def _counted(self, text: str) -> Found | None:
        """“bow with 3 explosive tips”."""
        found = _NUMBERED[0].fullmatch(text)
        if found and (thing := self._plain(found["thing"])):
            return structs.replace(thing, count=int(found["n"]))
        return self._plain(text)

    def _plain(self, text: str) -> Found | None:
        """Something in the catalogue, perhaps after a word such as “scoped”."""
        if id := self.catalogue.find(text) or self.catalogue.find(text := _ARTICLE.sub("", text)):
            return Found(id)
        first, _, rest = text.partition(" ")
        if self._is_enhancement(first) and (id := self.catalogue.find(rest)) and self.item(id).kind == "weapon":
            return Found(id, fitted=(self.catalogue.need(first),))
        return None

    def _own(self, text: str, kind: ItemKind) -> str:
        name = limits.check_name(unquoted(text), "the name of a piece of kit")
        if folded(name) not in self._own_ids:
            if len(self.own) >= limits.PIECES:
                raise Refusal(f"one roster can add {limits.PIECES} items to the catalogue at most.")
            stem = f"own-{key(name).encode('ascii', 'ignore').decode()[:40] or 'item'}"
            ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            id = next(id for id in ids if id not in self.own and id not in self._rules.entries)
            # The catalogue writes a name as it stands inside a sentence.
            self.own[id] = Item(name.lower() if name == name.capitalize() and name.isalpha() else name, kind)
            self._own_ids[folded(name)] = id
        return self._own_ids[folded(name)]

    def _fit(self, part: Found, things: list[Found]) -> str:
        """An enhancement that is listed on its own goes on the member's ranged weapon, if they have just one."""
        guns = [at for at, thing in enumerate(things) if self.item(thing.id).ammo]
        if len(guns) == part.count == 1 and (gun := things[guns[0]]).count == 1 and part.id not in gun.fitted:
            things[guns[0]] = structs.replace(gun, fitted=(*gun.fitted, part.id))
            return ""
        things.append(part)
        if not guns:
            return ""
        name, gun_name = self.item(part.id).name, words.capital(self.item(things[guns[0]].id).name)
        return f"the {name} is left loose. To say which weapon it is on, write “{gun_name} ({name})”."
