"""Optional rule sets, one package each, named after its pack. The core finds them by that name and imports none.

A package may hold rules, reports, and a `sheets` module with a `SHEETS` like the core's. Its `__init__` stays empty.
"""
