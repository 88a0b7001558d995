"""Data in and out, in formats that other programs read."""
