"""The season names its functions in text, which no type checker follows."""

from collections.abc import Mapping

from zcampaign.season.hooks import Hook
from zcampaign.season.plug_in import PLUG_IN


def hooks_in(value):
    if isinstance(value, Hook):
        return [value]
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, tuple) else ()
    return [hook for part in parts for hook in hooks_in(part)]


def test_every_hook_names_a_function():
    hooks = hooks_in(PLUG_IN)
    assert Hook("story.finale.run_the_clock") in hooks
    assert [hook for hook in hooks if not callable(hook.function())] == []
