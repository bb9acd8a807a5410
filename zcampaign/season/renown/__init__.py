"""Renown: its ledger, what earns it, the last gang's help, the awards, and the next season."""
