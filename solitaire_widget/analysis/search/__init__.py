"""What every compiled search needs. Imported on first use, because it imports Numba."""
