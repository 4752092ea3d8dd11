"""Klondike with a limit on passes, where the aim is cards up."""
