"""Changing the rules in force. A change applies from now on, and never rewrites the past."""

import msgspec

from zcampaign import words
from zcampaign.campaign import keepsakes
from zcampaign.campaign.models import Noise
from zcampaign.errors import Refusal
from zcampaign.play import sound
from zcampaign.play.acting import Play, rule
from zcampaign.rulebook.checks import check
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import Stat
from zcampaign.rulebook.rolling import describe_found, roll_gains, roll_row
from zcampaign.rulebook.rules import Rules


def adopt(play: Play, house: HouseRules) -> None:
    try:
        house = msgspec.convert(msgspec.to_builtins(house), HouseRules)
    except msgspec.ValidationError as error:
        raise Refusal(f"Those house rules cannot be used: {error}") from None
    rules = Rules(play.rules.base, house)
    check(rules)
    if game := play.game_under_way:
        play.add(Noise(game_id=game.id, turn=game.turn, kind="rules", text=play.campaign.house_rules))
    play.campaign.house_rules = keepsakes.keep_rules(play.session, house)
    play.rules = rules
    sound.share_level(play)


@rule
def set_switch(play: Play, switch: str, on: bool) -> str:
    switches, house = play.rules.pack.switches, play.rules.house
    if switch not in switches:
        raise Refusal(f"There is no house-rule switch called “{switch}”.")
    wanted = {*house.switched_on, switch} - set(switches[switch].excludes) if on else set(house.switched_on) - {switch}
    adopt(play, msgspec.structs.replace(house, switched_on=tuple(id for id in switches if id in wanted)))
    play.note(f"House rule {'on' if on else 'off'}: {switches[switch].name}")
    return f"house rule “{switches[switch].name}”"


@rule
def set_profile(play: Play, quality: str, figures: dict[Stat, int]) -> str:
    """The base game's figures for a Quality. Any that are left out stay as modifiers on the cards."""
    if quality not in play.rules.pack.qualities:
        raise Refusal(f"The rules have no Quality called “{quality}”.")
    house = play.rules.house
    profiles = {id: profile for id, profile in (house.profiles | {quality: figures}).items() if profile}
    adopt(play, msgspec.structs.replace(house, profiles=profiles))
    typed = ", ".join(f"{stat} {figure}" for stat, figure in figures.items())
    play.note(f"Base profile for {play.rules.name(quality)}: {typed or 'none'}")
    return "base profile"


@rule
def roll_on_table(play: Play, table: str, modifier: int = 0) -> str:
    """A roll for its own sake: it goes in the journal and changes nothing."""
    if table not in play.rules.tables:
        raise Refusal(f"The rules have no table called “{table}”.")
    title = play.rules.title(table) + (f" at {words.signed(modifier)}" if modifier else "")
    row = roll_row(play.rules, play.ask, table, title, modifier)
    play.note(f"{title}, row {row.on}: {describe_found(play.rules, roll_gains(play.rules, play.ask, row.gives))}")
    return f"roll on {play.rules.name(table)}"
