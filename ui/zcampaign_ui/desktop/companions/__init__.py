"""The screens and panels of the optional rule sets, in the same packages as their rules."""
