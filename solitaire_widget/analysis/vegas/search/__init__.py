"""Vegas is solved by Klondike's search, which knows about passes. Only its sampler is its own."""

from ...klondike.search.solver import KlondikeSearch as GameSearch
from .sampler import VegasSampler as GameSampler

__all__ = ["GameSampler", "GameSearch"]
