"""Whole campaigns played by the automatic player, for their figures."""
