"""An exact search for Beehive."""

from .search import BeehiveSearch as GameSearch

__all__ = ["GameSearch"]
