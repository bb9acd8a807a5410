"""A scenario's undrawn facts, on slips that all look alike, so that they can be drawn from a hat."""

from functools import partial

from zcampaign.reports.rules.scenario_words import EFFECTS, describe_effect
from zcampaign.reports.rules.scenarios import undrawn_as_written
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario_facts import SecretFact, effect_of, playable_effect, text_of
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.cutting import CUT_MARK, cut_out
from zcampaign.sheets.parts.marks import FAINT, Block, Box, height_of, portions, stacked
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import HEADING, PROSE, Content, Span, lines, quiet, ruled, run_together, term

_GRIDS = ((2, 5), (1, 5), (1, 3), (1, 2), (1, 1))  # across and down: the first that holds the longest fact is used
_INSET = 12.0


def read(source: Source) -> list[Section]:
    scenario = source.scenario
    written = undrawn_as_written(source.state, scenario.id) if scenario else ()
    facts = tuple(_slip(source.rules, fact) for fact in written)
    blanks = ("",) * (max(1, source.rules.numbers.facts) - len(facts))
    return [
        Section(
            "Secret facts", partial(_flow, scenario.name if scenario else "", facts + blanks), "for the author’s eyes"
        )
    ]


def _slip(rules: Rules, fact: SecretFact) -> Content:
    text, effect = Span(text_of(fact), PROSE), playable_effect(rules, effect_of(fact))
    if effect is None:
        return text
    terms = EFFECTS[effect.kind]
    return [text, Block(7), term(f"{terms.label}.", describe_effect(rules, effect), terms.badge)]


def _flow(scenario: str, facts: tuple[Content, ...], room: Room) -> list[Block]:
    for across, down in _GRIDS:
        width, height = (room.width - 2 * CUT_MARK) / across, (room.height - 2 * CUT_MARK - 0.1) / down
        inner = width - 2 * _INSET
        title = [*lines((Span("SECRET FACT", HEADING), quiet(run_together(scenario))), inner), Block(5)]
        left = height - 2 * _INSET - height_of(title)
        texts = [lines(fact, inner) or ruled(inner, int(left / 19)) for fact in facts]
        if max(map(height_of, texts)) <= left:
            break
    edge = Box(0, 0, width, height, 0.4, FAINT)
    slips = [
        Block(height, [edge, *stacked(title + portion, _INSET, _INSET)])
        for text in texts
        for portion in portions(text, left)
    ]
    count = across * down
    return [cut_out(slips[first : first + count], across, width, room.width) for first in range(0, len(slips), count)]
