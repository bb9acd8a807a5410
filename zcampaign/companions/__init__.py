"""Optional rule sets: a plug-in each, in a package named after its rules pack. `road` and `characters` are shared."""
