"""The survival campaign as a library: dice, rules, the campaign file, reports and sheets. No Qt."""
