"""Keeping games, records and settings, and carrying them between devices."""
