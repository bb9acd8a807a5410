"""Packs of house rules: read, written, and fed nonsense."""

import random
import re
import tomllib
from pathlib import Path

import pytest
import tomlkit
from msgspec import structs

from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.reports.rules.in_force import means, table_view
from zcampaign.rulebook.editing import changes, edits
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.editing.fields import NUMBERS
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file, save_house_rules_file
from zcampaign.rulebook.files.loading import DATA, survival_rules
from zcampaign.rulebook.pack import Numbers

DOCS = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
# The manual gives no figure of Combat Zone's, so a made-up profile is added here.
EXAMPLE = re.search(r"```toml\n(.*?)```", DOCS, re.DOTALL)[1] + "\n[profiles.green]\nap = 6\n"
SHIPPED = survival_rules()


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "tuesday.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return SHIPPED.with_house(edits.merged(SHIPPED, load_house_rules_file(path, SHIPPED).house, replacing=False))

    return load


def test_the_example_in_the_manual_loads(load):
    rules = load(EXAMPLE)
    assert [str(change) for change in changes.in_force(rules)][1:] == [
        "Green profile: AP 6",
        "Sound that brings a spawn: 8 (was 10)",
        "Members of a new gang: D4+4 (was D4+3)",
        "Car: Fuel a day: 1 (was 2)",
        "Nail gun: new weapon · Ammo: nails · Ammo a game: 1 · Offered as: non-heavy weapon",
        "Nails: new ammo pool · Offered as: ammo of choice",
        "Garden shed: new table · D6 · on 1–3, nothing · on 4, The roof falls in · on 5, D4 fuel"
        " · on 6, nail gun, 2D4 ammo for it",
    ]
    assert rules.switched_on("hard-times") and rules.items["car"].plural == "cars"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('    { on = "4", text = "The roof falls in" },\n', "", "tables.shed: no row takes 4."),
        ('on = "1-3"', 'on = "1-4"', "tables.shed: more than one row takes 4."),
        ('id = "fuel"', 'id = "shed"', "tables.shed: it leads back to itself: garden shed → garden shed."),
        ('id = "fuel"', 'id = "petrol"', "tables.shed: row 5: there is no entry called “petrol”."),
        ('id = "fuel"', 'what = "fuel"', "tables.shed: rows 3, gives 1: there is no such thing as “what” here."),
        ('die = "D6"', 'die = "40D1000"', "tables.shed: 40D1000 has too many outcomes to count."),
        ('id = "nail-gun"', 'id = "nail-gun", count = 501', "tables.shed: row 6: this can come to 500 at most."),
        ('kind = "ammo"', 'kind = "amo"', "items.nails: kind: “amo” is not allowed. Use one of: ammo, armour,"),
        ('name = "nails"', "", "items.nails: “name” is missing."),
        ('name = "nails"', 'name = " "', "items.nails: its name cannot be empty."),
        ('name = "nails"', 'name = "a\\u0000"', "items.nails: its name holds a character that is not text."),
        ('["any-ammo"]', "3", "items.nails: among: expected a list in [ ], got a whole number."),
        ('ammo = "nails"', "", "items.nail-gun: a weapon that costs ammo needs a pool"),
        ("[items.nails]", '[items."club nails"]', "items.club nails: an id is up to 80"),
        ("[items.car]\ncost = 1", "[items.car]\ncost = -1", "items.car: cost: expected a whole number of 0 or more."),
        ("[items.car]\ncost = 1", "[items.food]\nretired = true", "items.food: the rules need this item"),
        ("[items.car]\ncost = 1", '[noises.shot]\nkey = "E"', "noises.shot: E is not free on the Table screen."),
        ("[items.car]\ncost = 1", '[noises.shot]\nkey = "x"', "noises.shot: X is already the key of “explosion”."),
        ("[items.car]", "[vehicles.car]", "“vehicles” is not a section of a pack"),
        ("spawn_at = 8", "spawns_at = 8", "numbers: there is no such thing as “spawns_at” here."),
        ("spawn_at = 8", "spawn_at = 0", "numbers: spawn_at: expected a whole number of 1 or more."),
        ("ap = 6", "speed = 6", "profiles.green: “speed” is not allowed. Use one of: move, ap,"),
        ("profiles.green", "profiles.elite", "profiles.elite: there is no Quality or armour called “elite”."),
        ('"hard-times"', '"garage-fuel", "seven-cells"', "switches.garage-fuel: it cannot be on together with"),
        ("format = 1", "format = 2\nnovelty = true", "it was made for a newer zcampaign."),
        (EXAMPLE, "", "it holds no house rules."),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_names_the_file_the_entry_and_the_cause(load, old, new, message):
    assert old in EXAMPLE
    with pytest.raises(Refusal, match=f"^{re.escape(f'tuesday.toml: {message}')}"):
        load(EXAMPLE.replace(old, new, 1))


@pytest.mark.parametrize(
    "typed",
    [
        EXAMPLE.replace("\n", "\r\n"),
        "\ufeff" + EXAMPLE,
        EXAMPLE.replace('"weapon"', '"Weapon"'),
        EXAMPLE.replace('on = "4"', "on = 4").replace("cost = 1", 'cost = "1"'),
    ],
    ids=["windows", "byte-order mark", "capitals", "quotes on the wrong numbers"],
)
def test_a_rules_pack_is_read_as_people_type_and_save_it(load, typed):
    assert load(typed).pack == load(EXAMPLE).pack


def test_a_saved_rules_pack_loads_to_the_same_rules_even_where_a_field_was_emptied(load, tmp_path):
    rules = load(EXAMPLE)
    free_bus = Edit("items", "bus", {"name": 'the "Zoë" \\ バス', "kind": "vehicle"})
    rules = rules.with_house(edits.edited(rules, [free_bus]))
    save_house_rules_file(tmp_path / "saved.toml", rules, "Route 66")
    again = load((tmp_path / "saved.toml").read_bytes())
    assert (again.pack, again.house) == (rules.pack, rules.house)
    assert (again.items["bus"].cost, again.items["bus"].base) == (0, False)


def test_the_clubs_own_retired_entries_are_not_passed_on(load, tmp_path):
    rules = load('[items.axe]\nname = "axe"\nkind = "weapon"\nretired = true\n[items.silencer]\nretired = true')
    save_house_rules_file(tmp_path / "saved.toml", rules, "Route 66")
    assert list(tomllib.loads((tmp_path / "saved.toml").read_text(encoding="utf-8"))["items"]) == ["silencer"]


def test_an_edited_copy_of_the_whole_rules_pack_loads_as_its_differences(load):
    whole = (DATA / "packs" / "survival.toml").read_text(encoding="utf-8")
    assert load(whole.replace("silence = 2", "silence = 3")).house.changes == {"numbers": {"silence": 3}}


def test_more_than_a_thousand_entries_are_refused(load):
    with pytest.raises(Refusal, match="1,000, not 1,001"):
        load("".join(f'[skills.s{at}]\nname = "s{at}"\n' for at in range(1001)))


def test_every_figure_has_words_of_its_own():
    assert list(NUMBERS) == [field.name for field in structs.fields(Numbers)]


def _read_through(load, text):
    """Whatever is accepted must also be fit to show."""
    try:
        rules = load(text)
    except Refusal as refusal:
        assert str(refusal).startswith("tuesday.toml") and "`" not in str(refusal), text
    else:
        changes.in_force(rules)
        assert all(
            table_view(rules, id) and means(rules, id) is not None for id in rules.house.changes.get("tables", ())
        )


def test_a_rules_pack_with_damaged_bytes_loads_or_is_refused(load):
    luck = random.Random(1)
    for _ in range(200):
        data = bytearray(EXAMPLE.encode())
        at = luck.randrange(len(data))
        data[at : at + luck.randint(0, 9)] = luck.choice(
            [b"", b"[" * 5000, b"9" * 5000, b'"', b"\n", luck.randbytes(2)]
        )
        _read_through(load, bytes(data))


def test_a_rules_pack_with_any_value_anywhere_loads_or_is_refused(load):
    luck = random.Random(2)
    values = ["", " ", "shed", "zombie", "skill", "1000D1000", "D6-9", "-3", "x" * 300, -1, 0, 2**62, 1.5, True]
    values += [float("nan"), [], {}, [[]], [{}], ["food"], {"id": "food"}, [{"id": "spawn"}]]
    for _ in range(200):
        pack = inside = tomllib.loads(EXAMPLE)
        while True:
            key = luck.choice(list(inside) if isinstance(inside, dict) else range(len(inside)))
            if not isinstance(inside[key], dict | list) or luck.random() < 0.15:
                break
            inside = inside[key]
        inside[key] = luck.choice(values)
        _read_through(load, tomlkit.dumps(pack))


def test_any_text_is_dice_or_is_refused():
    luck, pieces = random.Random(3), [*"ddD0123469+-−x×* \t\n\0İ٣².(", "1000", "9" * 9, "1 " * 60, "+d6" * 40]
    for _ in range(5000):
        try:
            dice = parse("".join(luck.choices(pieces, k=luck.randint(0, 8))))
        except Refusal as refusal:
            assert re.search("dice|die|multiplier", str(refusal), re.IGNORECASE)
        else:
            assert dice.lowest <= dice.highest and len(dice.sides) <= 1000 and all(1 <= n <= 1000 for n in dice.sides)
