"""The versions of the shipped rules packs, and bringing a campaign's copies of them up to date."""

from zcampaign.rulebook import companions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.pack import About, RulesPack

# What each version changed, as the journal tells it. Kept here so that opening a campaign reads no rules pack.
CHANGES: dict[str, dict[int, str]] = {
    "survival": {
        2: "the bow or crossbow of starting equipment 16 comes with its explosive tips and no other ammo; "
        "locals can be parleyed with; "
        "doors and the Stealthy roll have figures; "
        "entries have icons; “How packs move” is reworded, "
        "and the rulings cover late gangs, lessons, the base, IT and injuries",
    },
}


def changes_of(id: str) -> dict[int, str]:
    return CHANGES.get(id) or companions.news(id)


def news(about: About) -> list[str]:
    """What has changed in the shipped rules pack since this copy of it was made."""
    return [text for version, text in changes_of(about.id).items() if version > about.version]


def outdated(pack: RulesPack) -> list[About]:
    """Which of the rules pack and its companions have a newer version."""
    return [about for about in (pack.about, *(each.about for each in pack.companions.values())) if news(about)]


def up_to_date(pack: RulesPack) -> RulesPack:
    """As it ships now, with the same companions on."""
    if not outdated(pack):
        return pack
    newest = survival_rules().shipped
    for id in pack.companions:
        newest = companions.with_companion(newest, id)
    return newest
