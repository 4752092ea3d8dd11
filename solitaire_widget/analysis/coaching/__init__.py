"""Fair play by the tips: the guide, its hints, and the mistakes it can name."""
