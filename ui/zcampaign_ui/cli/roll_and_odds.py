"""Rolling and exact odds, by the rules as they ship or by a campaign's own."""

import json
import re
from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import TypeVar

import click

from zcampaign import limits, words
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.dice.sources import AppDice, Script
from zcampaign.errors import Refusal
from zcampaign.rulebook.companions import available, check_on, owner_of, with_companions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.odds import mean_outcome, row_chances
from zcampaign.rulebook.rolling import ANY_AMMO, SUGGESTED, describe_worth, roll_table, totals
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.cli import scatter
from zcampaign_ui.cli.opening import open_campaign
from zcampaign_ui.cli.spelling import known

N = TypeVar("N", int, Fraction)

_modifier = click.option(
    "--modifier",
    metavar="N",
    type=click.IntRange(-limits.STOCK, limits.STOCK),
    default=0,
    help="Added to the first roll, such as -4 for a second search.",
)
_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
_campaign = click.option(
    "--campaign",
    metavar="FILE",
    type=click.Path(path_type=Path, readable=False),
    help="Use this campaign’s house rules and its own tables. It is only read.",
)


@click.command()
@click.argument("what", metavar="TABLE|DICE|scatter", required=False)
@click.option("--dice", "faces", metavar="10,3", help="Your own dice: their faces, in the order that the rule asks.")
@_modifier
@click.option("--seed", type=int, help="The same seed rolls the same dice.")
@_campaign
@_json
@click.option("--list", "listing", is_flag=True, help="Name the tables.")
def roll(
    what: str | None,
    faces: str | None,
    modifier: int,
    seed: int | None,
    campaign: Path | None,
    as_json: bool,
    listing: bool,
) -> None:
    """Roll on a table, dice such as 2D6+1, or the scatter die."""
    club_rules = _rules_of(campaign)
    if listing:
        _list_tables(club_rules, as_json)
        return
    if what is None:
        raise click.UsageError("Name a table, dice such as 2D6, or scatter.")
    is_scatter = _is_scatter(what, club_rules)
    script = Script((scatter.read_faces if is_scatter else _read_faces)(faces or ""))
    ask = Ask(AppDice(seed) if faces is None else script)
    if is_scatter:
        scatter.check_no_modifier(modifier)
        text, result = scatter.roll(ask)
    elif _is_dice(what, club_rules):
        text, result = _roll_dice(what, ask, modifier)
    else:
        text, result = _roll_table(*_table_named(what, club_rules), ask, modifier)
    script.check_all_used()
    rolled = ask.take_notes()
    if as_json:
        click.echo(json.dumps({**result, "rolled": rolled}))
    else:
        click.echo(f"{text}  ({rolled})" if rolled and not is_scatter else text)


@click.command()
@click.argument("name", metavar="TABLE|scatter")
@_modifier
@_campaign
@_json
def odds(name: str, modifier: int, campaign: Path | None, as_json: bool) -> None:
    """Give a table’s exact odds and mean result."""
    club_rules = _rules_of(campaign)
    if _is_scatter(name, club_rules):
        scatter.check_no_modifier(modifier)
        _echo_scatter_odds(as_json)
        return
    rules, id = _table_named(name, club_rules)
    table, (found, things, worth) = rules.tables[id], mean_outcome(rules, id, modifier)
    rows = list(zip(table.rows, row_chances(table, modifier), strict=True))
    if as_json:
        chances = [{"on": row.on, "gives": rules.describe_row(row), "chance": str(chance)} for row, chance in rows]
        result = {"table": id, "modifier": modifier, "expected": _added(found, things), "rows": chances}
        click.echo(json.dumps(result | ({"suggested": worth} if worth else {}), default=str))
        return
    click.echo(f"{rules.title(id)}, {parse(table.die)} {words.signed(modifier) if modifier else ''}".strip())
    _echo_columns((row.on, words.percent(chance), rules.describe_row(row)) for row, chance in rows)
    if table.then:
        click.echo(f"After any row: {', '.join(map(rules.describe, table.then))}")
    if found or things:
        click.echo("\nOn average")
        _echo_means([*_named(rules, found), *things.items()])
    elif not owner_of(id):
        click.echo("\nNothing can come up.")
    if worth:
        click.echo(f"\n{SUGGESTED} of what that is worth")
        _echo_means(_named(rules, worth))


def _echo_scatter_odds(as_json: bool) -> None:
    if as_json:
        rows = [{"on": on, "gives": gives, "chance": str(chance)} for on, gives, chance in scatter.chances()]
        click.echo(json.dumps({"dice": scatter.NAME, "rows": rows}))
    else:
        click.echo("Scatter die")
        _echo_columns((gives, words.percent(chance)) for _, gives, chance in scatter.chances())


def _named(rules: Rules, means: dict[str, Fraction]) -> list[tuple[str, Fraction]]:
    return [("ammo for a weapon of choice" if id == ANY_AMMO else rules.name(id), mean) for id, mean in means.items()]


def _echo_means(means: Iterable[tuple[str, Fraction]]) -> None:
    _echo_columns((f"{float(mean):.2f}", str(mean), name) for name, mean in means)


def _added(found: dict[str, N], things: dict[str, N]) -> dict[str, N]:
    """Both in one dict: stores under their ids, and other things under their names."""
    return found | {name: found.get(name, 0) + count for name, count in things.items()}


def _roll_dice(dice: str, ask: Ask, modifier: int) -> tuple[str, dict[str, object]]:
    total = ask.roll("dice", dice, dice, modifier)
    return str(total), {"dice": str(parse(dice)), "total": total}


def _roll_table(rules: Rules, id: str, ask: Ask, modifier: int) -> tuple[str, dict[str, object]]:
    outcome = roll_table(rules, ask, id, rules.name(id), modifier)
    text = words.capital(outcome.describe(rules))
    result: dict[str, object] = {"table": id, "gains": _added(totals(outcome.found), outcome.things)}
    if outcome.said:
        result["result"] = text
    if outcome.worth:
        result["suggested"] = [rules.describe(gain) for gain in outcome.worth]
    return words.dotted(text, describe_worth(rules, outcome.worth)), result


def _rules_of(campaign: Path | None) -> Rules | None:
    if campaign is None:
        return None
    from zcampaign.reports.overview import rules_in_force  # SQLAlchemy is slow to import

    with open_campaign(campaign) as service:
        return service.read(rules_in_force)


def _is_dice(what: str, club_rules: Rules | None) -> bool:
    """All dice have a digit. A shipped table has one only after a dot, but a club's own may have one anywhere."""
    return not _is_club_table(what, club_rules) and re.match(r"[^.]*\d", what) is not None


def _is_scatter(what: str, club_rules: Rules | None) -> bool:
    return what.strip().casefold() == scatter.NAME and not _is_club_table(what, club_rules)


def _is_club_table(what: str, club_rules: Rules | None) -> bool:
    return club_rules is not None and what.strip().casefold() in map(str.casefold, club_rules.tables)


def _list_tables(club_rules: Rules | None, as_json: bool) -> None:
    rules = club_rules or with_companions(survival_rules(), available())
    tables = rules.real_tables()
    if as_json:
        click.echo(json.dumps({"tables": list(tables)}))
    else:
        _echo_columns((id, str(parse(table.die)), table.name) for id, table in tables.items())


def _table_named(name: str, club_rules: Rules | None) -> tuple[Rules, str]:
    """The rules that hold the table, and its id. Companions are loaded only if the table is not in the core."""
    if club_rules:
        if companion := owner_of(name):
            check_on(club_rules, companion)
        return club_rules, known(
            name, [*club_rules.tables, scatter.NAME], "table", "“roll --list --campaign FILE” names them all."
        )
    rules = survival_rules()
    if name not in rules.tables:
        rules = with_companions(rules, [owner_of(name)] if owner_of(name) else available())
    return rules, known(name, [*rules.tables, scatter.NAME], "table", "“zcampaign roll --list” names them all.")


def _read_faces(text: str) -> list[int]:
    try:
        return [int(face) for face in text.replace(",", " ").split()]
    except ValueError:
        raise Refusal(f"“{text}” is not a list of faces. Write it like --dice 10,3.") from None


def _echo_columns(rows: Iterable[tuple[str, ...]]) -> None:
    lines = list(rows)
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())
