"""The grids of the base game's profiles, and the lines that cards and rosters show from them."""

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Offer, Offers, form_offer, offer
from zcampaign.play.rules import house_rules
from zcampaign.reports.views import View
from zcampaign.rulebook import profiles
from zcampaign.rulebook.house import Grid
from zcampaign.rulebook.rules import Rules

_TONES: dict[Grid, str] = {"gangers": "sky", "weapons": "amber"}


class Figure(View, frozen=True):
    name: str  # its column's heading
    text: str

    def __str__(self) -> str:
        return f"{self.name} {self.text}"


class ItemLine(View, frozen=True):
    """What the club has typed for a weapon, an enhancement or an armour."""

    item: str
    name: str
    figures: tuple[Figure, ...]

    def __str__(self) -> str:
        return words.dotted(*map(str, self.figures))


class GridView(View, frozen=True):
    """The shape of a grid. Its figures are read row by row with `profiles.line`."""

    grid: Grid
    columns: tuple[str, ...]
    own_columns: tuple[str, ...]
    rows: tuple[tuple[str, Chip], ...]  # each id with its icon and title


def grid_view(rules: Rules, grid: Grid) -> GridView:
    rows = tuple(
        (id, Chip(Badge(rules.icon(id), _TONES[grid]), words.capital(rules.name(id))))
        for id in profiles.rows(rules, grid)
    )
    return GridView(grid, profiles.columns(rules, grid), profiles.own_columns(rules, grid), rows)


def has_profiles(rules: Rules) -> bool:
    return bool(rules.house.profiles or rules.house.figures)


def own_figures(rules: Rules, id: str) -> tuple[Figure, ...]:
    return tuple(Figure(*each) for each in profiles.own_figures(rules, id).items())


def item_lines(rules: Rules, *ids: str) -> tuple[ItemLine, ...]:
    """Of those that have one. An armour's stats are left out, since they are in its wearer's line."""
    return tuple(ItemLine(id, rules.name(id), figures) for id in ids if (figures := own_figures(rules, id)))


def typing_offer(state: State) -> Offer:
    return form_offer(state, "Type profiles", house_rules.set_profiles, _cells_form)


def column_offers(state: State, grid: Grid) -> Offers:
    rule, own = house_rules.set_profile_column, profiles.own_columns(state.rules, grid)
    return (
        form_offer(state, "Add a column…", rule, _column_form, grid=grid, old=""),
        *(form_offer(state, f"Rename {column}…", rule, _column_form, grid=grid, old=column) for column in own),
        *(offer(state, f"Remove {column}", Call(rule, grid, column, "")) for column in own),
    )


def _cells_form(state: State) -> Form:
    return Form("Profiles", (Field("cells", "Figures", "custom", ()),))


def _column_form(state: State, grid: Grid, old: str) -> Form:
    return Form("Rename a column" if old else "Add a column", (Field("new", "Heading", "text", old),))
