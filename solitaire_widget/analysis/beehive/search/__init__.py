"""An exact search for Beehive, and a sampler that plays without peeking."""

from .sampler import BeehiveSampler as GameSampler
from .solver import BeehiveSearch as GameSearch

__all__ = ["GameSampler", "GameSearch"]
