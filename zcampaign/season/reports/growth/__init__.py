"""Wounds, experience and advances, as cards, career pages and the wrap-up show them."""
