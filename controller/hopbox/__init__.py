"""Hopbox: a box that hosts Island Hop on the floor and Hop to It on the table."""
