"""Themes: their type, those that come with the box, and reading an owner's own."""
