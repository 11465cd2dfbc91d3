"""Hopbox: a box that hosts party games on the floor and on the table."""
