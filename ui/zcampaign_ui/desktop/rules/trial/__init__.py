"""Try these rules: a simulation of the campaign’s house rules, beside the rules as they ship."""
