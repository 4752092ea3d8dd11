"""Beehive's guide, its reasons and its search."""
