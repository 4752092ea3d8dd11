"""Klondike's guide, its reasons, its beginner mistakes and its search."""
