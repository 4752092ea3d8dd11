"""An exact search for Beehive, and a sampler that plays without peeking."""

from .sampler import BeehiveSampler as GameSampler
from .search import BeehiveSearch as GameSearch

__all__ = ["GameSampler", "GameSearch"]
