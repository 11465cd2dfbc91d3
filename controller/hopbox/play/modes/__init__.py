"""The modes that every game shares.

They lead to one another, so each imports the others' modules and not their classes.
"""
