"""Races strategies on the same deals."""
