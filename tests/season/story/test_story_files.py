import pytest

from tests.season.story.telling import EXAMPLE, MANUAL
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.loading import DATA, survival_rules
from zcampaign.season.story.files import SHIPPED, load_story_file, shipped_about, shipped_story
from zcampaign.season.story.placeholders import filled
from zcampaign.season.story.stops import clue_days
from zcampaign.season.story.terms import terms_with


def load(tmp_path, text):
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    return load_story_file(path, survival_rules())[0]


@pytest.mark.parametrize("id", SHIPPED)
def test_a_shipped_story_passes_the_checks_of_a_clubs_own(id):
    story, _ = load_story_file(DATA / "stories" / f"{id}.toml", survival_rules())
    assert story == shipped_story(id) and story.about == shipped_about(id)
    assert len(set(story.epilogues.won)) >= 8 and len(set(story.epilogues.lost)) >= 8
    assert not [each.name for each in (*story.clues, *story.endings) if each.name in MANUAL.read_text("utf-8")]


@pytest.mark.parametrize("id", SHIPPED)
def test_every_clue_and_advantage_changes_the_finale_whatever_else_was_won(id):
    story = shipped_story(id)
    prizes = [*story.clues, *story.advantages]
    everything = terms_with(story.finale, [change for each in prizes for change in each.changes])
    for left_out in prizes:
        rest = [change for each in prizes if each is not left_out for change in each.changes]
        assert terms_with(story.finale, rest) != everything, left_out.name


def test_the_manuals_example_loads_however_its_things_are_spelt(tmp_path):
    story = load(tmp_path, EXAMPLE)
    assert [clue.id for clue in story.clues] == ["key", "path", "horn", "pills", "flares"]
    respelt = EXAMPLE.replace('item = "fuel"', 'Item = "Fuel"').replace('id = "grenade"', 'id = "Grenades"')
    assert load(tmp_path, respelt.replace("\n", "\r\n")) == story


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('name = "The Light"', 'name = "The Light', "not valid TOML at line 2"),
        ("[story]", "[story]\nformat = 2", "newer zcampaign"),
        ("[story]", "[tale]", "not a story file"),
        ('icon = "lighthouse"', 'icon = "lihgthouse"', "story: There is no icon"),
        ('title = "Dark"', 'titel = "Dark"', "acts 3: there is no such thing as “titel”"),
        ('kind = "gain", item = "food"', 'kind = "gain", item = "jam"', "acts 1: .*jam"),
        ('id = "path"', 'id = "key"', "clues 2: an earlier one has the id “key”"),
        ('"open", building = "Tower"', '"open", building = "Shed"', "clues 1: changes 1: .* no building “Shed”"),
        ('"open", building = "Tower"', '"open", building = "Oil store"', "has no door"),
        ('"turns", amount = 2', '"turns"', "clues 2: changes 1: .*needs “amount”"),
        ('"turns", amount = 2', '"seats", amount = 2', "no “seats”"),
        ('"turns", amount = 2', '"exec", amount = 2', "“exec” is not allowed. Use one of: cache"),
        ('"wave", amount = 3', '"wave", amount = 4', "clues 3: changes 1: .*no wave on turn 4"),
        ('"objective", objective = "keeper"', '"turns", amount = 1', "objectives 3: it is hidden"),
        ('[{ text = "Search three buildings." }]', "[]", "clues 2: scenario: It needs an objective"),
        ('count = "2"', 'count = "lots"', "clues 5: changes 1: "),
        ("waves = [3, 5]", "waves = [3, 5, 6]", "finale: A wave"),
        ('item = "fuel"', 'item = "pistol"', "advantages 1: Its item"),
        ('met = ["light", "keeper"]', 'met = ["lamp"]', "endings 1: .*no objective “lamp”"),
        ('met = ["light", "keeper"]', 'met = ["light"]', "endings 2: It can never be told"),
        ("won = false", "won = false\nclues = 1", "endings 3: The last ending"),
        ("won = false", "won = true", "one must be won, and one lost"),
        ("{survivor} polishes", "{survivor.name} polishes", "epilogues, won 2: “{survivor.name}” is not a placeholder"),
        ("It has a cork", "{gang} has a cork", "clues 1: .*Only an epilogue"),
    ],
)
def test_a_faulty_story_is_refused_with_the_place_and_the_cause(tmp_path, old, new, cause):
    assert old in EXAMPLE
    with pytest.raises(Refusal, match=f"mine.toml.*{cause}"):
        load(tmp_path, EXAMPLE.replace(old, new, 1))


def test_a_name_that_looks_like_a_placeholder_stays_as_typed():
    assert filled("{gang}: {survivor}", {"gang": "{survivor}", "survivor": r"\1"}) == r"{survivor}: \1"


@pytest.mark.parametrize(("days", "stops", "expected"), [(6, 5, [1, 2, 3, 4]), (12, 5, [2, 4, 6, 8, 10]), (12, 0, [])])
def test_clue_stops_are_spread_between_home_and_the_finale(days, stops, expected):
    assert clue_days(days, stops) == expected
