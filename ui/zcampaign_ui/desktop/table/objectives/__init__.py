"""Objectives and secret facts, on Table and at the wrap-up."""
