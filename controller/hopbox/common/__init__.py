"""Plumbing that many parts share. It knows nothing of games or devices."""
