"""A member's kit as it is typed in a cell: “2 pistols, scoped rifle + flak”."""

import re
from collections.abc import Mapping
from itertools import count

from msgspec import structs

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.exchange.rosters.choices import IGNORE, OWN_ITEM
from zcampaign.exchange.rosters.text.counts import CALIBRES, counted, without_price
from zcampaign.exchange.rosters.text.lists import at_commas, at_joints, first_listed
from zcampaign.exchange.rosters.text.plain import folded, key, quoted, unquoted
from zcampaign.exchange.rosters.text.vocabulary import Vocabulary
from zcampaign.rulebook.pack import Item, ItemKind
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import Rules

LOOSE = "loose"  # said of an enhancement that is on no weapon
_WITH = re.compile(r"“[^“”]*”|((?<!\w)w/(?!o\b) ?|(?<= )w\.? )", re.IGNORECASE)
_WITHOUT = re.compile(r"“[^“”]*”|( (?:w/o|without) [\w -]+| ?\((?:no|w/o|without) [\w -]+\))", re.IGNORECASE)
_NEXT_COUNT = re.compile(r"“[^“”]*”|\([^()]*\)|\b(?:with|and) |(?<=[^\W\d])( )(?=\d{1,2}[x×] \w)")  # “1x SMG 1x pistol”
_FITTED = re.compile(r"(“[^“”]+”|[^“”(]+?)(?: ?\((.+)\)| ?\[(.+)]| with (.+)| [-–] (.+))", re.IGNORECASE)
_ROUNDS = re.compile(r"(\d{1,4}) ?(?:ammo|rounds?|shells?|shots?|bullets?|arrows?|bolts?)", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:wears |wearing |carries |has )?(?:an? )?(?:spare )?", re.IGNORECASE)
_LEFT_OUT = Item("nothing", "enhancement")
_SURELY_A_COUNT = 4  # nobody carries more of one weapon, and no calibre is smaller
_LONGEST = 5 * limits.NAME


class KitReader:
    def __init__(self, rules: Rules, said: Mapping[str, str]) -> None:
        self._rules = rules
        self.catalogue = Vocabulary(rules, "items", "item", said)
        self.own: dict[str, Item] = {}  # what the catalogue lacks, by the id that it is to have
        self._own_ids: dict[str, str] = {}
        self._remarks: list[str] = []
        self._own_kind: ItemKind = "weapon"

    def item(self, id: str) -> Item:
        return _LEFT_OUT if id == IGNORE else self.own.get(id) or self._rules.items[id]

    def listed_in(self, cell: str, unknown_kind: ItemKind = "weapon") -> tuple[list[Found], list[str]]:
        """What one cell lists, and what the player should know about how it was read."""
        self._remarks, self._own_kind = [], unknown_kind
        cell = _WITH.sub(lambda found: "with " if found[1] else found[0], limits.check_note(cell, "a list of kit"))
        cell = _WITHOUT.sub(lambda found: "" if found[1] else found[0], cell)
        cell = _NEXT_COUNT.sub(lambda found: ", " if found[1] else found[0], cell)
        things: list[Found] = []
        for phrase in at_commas(cell):
            if len(phrase) > _LONGEST:
                limits.check_name(phrase, "the name of a piece of kit")
            if things and not without_price(phrase):
                self._remarks.append(f"{quoted(phrase)} is read as a calibre or a price.")
            elif things and _ROUNDS.fullmatch(phrase) and self.item(things[-1].id).ammo:  # “shotgun, 12 shells”
                things.append(self._part(phrase, things[-1]))
            else:
                things += self._phrase(phrase)
        kept = [
            structs.replace(thing, fitted=tuple(part for part in thing.fitted if part != IGNORE))
            for thing in things
            if thing.id != IGNORE
        ]
        return kept, self._remarks

    def assembled(self, listed: list[Found]) -> tuple[tuple[Found, ...], list[str]]:
        """All that one member's cells list, with each enhancement on its weapon, and remarks on that."""
        things: list[Found] = []
        to_fit: list[Found] = []
        for thing in listed:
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

    def read(self, cell: str) -> tuple[Found, ...]:
        return self.assembled(self.listed_in(cell)[0])[0]

    def pieces(self, kit: tuple[Found, ...]) -> int:
        return sum(1 if self.item(thing.id).is_stock else thing.count for thing in kit)

    def is_known(self, cell: str) -> bool:
        """Whether it starts with something from the catalogue. Nothing is noted or made up."""
        first = first_listed(cell)
        texts = [first, first.partition("(")[0], first.partition(" with ")[0], first.partition(" ")[2]]
        return any(map(self.catalogue.meanings, texts)) or bool(
            (found := counted(first)) and self.catalogue.meanings(found.thing)
        )

    def _phrase(self, text: str) -> list[Found]:
        pieces = at_joints(text)
        if len(pieces) == 1 and not self.catalogue.meanings(text) and self.is_known(pieces[0]):  # “bow / none”
            return self._thing(pieces[0])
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
        if self.catalogue.meanings(text) or (text.startswith("“") and text.endswith("”")):
            return self._with_parts(text)
        if (bare := without_price(text)) != text and self.is_known(bare):
            self._remarks.append(f"{quoted(text)} is read as {quoted(bare)}.")
            return self._thing(bare)
        found = counted(text)
        # A bare number counts only what the catalogue has, so that a “12 gauge” is not a dozen gauges.
        if not found or not (found.plainly or self.is_known(found.thing)):
            return self._with_parts(text)
        bare = without_price(found.thing)
        first, *rest = self._with_parts(bare if self.is_known(bare) else found.thing)
        item = self.item(first.id)
        plural = item.plural and key(item.plural) in key(found.thing) and found.count not in CALIBRES
        if found.plainly or item.is_stock or plural or found.count <= _SURELY_A_COUNT:
            return [structs.replace(first, count=found.count), *rest]
        self._remarks.append(f"{quoted(text)} is read as one {item.name}: the number looks like a calibre or a price.")
        return [first, *rest]

    def _with_parts(self, text: str) -> list[Found]:
        if thing := self._plain(text):
            return [thing]
        found = _FITTED.fullmatch(text)
        if not found:
            return [Found(self._own(text, self._own_kind))]
        parts = [part for each in at_commas(next(filter(None, found.groups()[1:]))) for part in at_joints(each)]
        thing = self._plain(found[1])
        if list(map(folded, parts)) == [LOOSE]:
            return [Found(thing.id if thing else self._own(found[1], "enhancement"), fitted=(LOOSE,))]
        is_explained = found[2] and not thing and not found[1].startswith("“") and len(parts) == 1
        if is_explained and (meant := self._plain(parts[0])) and self.item(meant.id).kind in ("weapon", "armour"):
            self._remarks.append(f"{quoted(text)} is read as {quoted(parts[0])}.")  # “cricket bat (hand weapon)”
            return [meant]
        if not (thing or found[1].startswith("“") or any(map(self._is_enhancement, parts))):
            return [Found(self._own(text, self._own_kind))]
        thing = thing or Found(self._own(found[1], self._own_kind))
        extras = [self._part(part, thing) for part in parts]
        takes_parts = self.item(thing.id).kind == "weapon"
        fitted = [extra for extra in extras if takes_parts and self.item(extra.id).kind == "enhancement"]
        whole = structs.replace(thing, fitted=(*thing.fitted, *(part.id for part in fitted)))
        return [whole, *(extra for extra in extras if extra not in fitted)]

    def _part(self, text: str, weapon: Found) -> Found:
        """What comes with a weapon: “scope”, “3 explosive tips”, “6 shells”."""
        if (rounds := _ROUNDS.fullmatch(text)) and (ammo := self.item(weapon.id).ammo):
            return Found(ammo if int(rounds[1]) else IGNORE, int(rounds[1]))
        found = counted(text)
        if found and (thing := self._plain(found.thing)):
            return structs.replace(thing, count=found.count)
        return self._plain(text) or Found(self._own(text, "enhancement"))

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
        if folded(name) not in self._own_ids and len(self.own) >= limits.PIECES:
            raise Refusal(f"one roster can add {limits.PIECES} items to the catalogue at most.")
        if (meaning := self.catalogue.note_use(name, can_be_own=True).meaning) != OWN_ITEM:
            return meaning
        if folded(name) not in self._own_ids:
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
