"""Gangs and what they have: members, kit, stores, vehicles and trades."""
