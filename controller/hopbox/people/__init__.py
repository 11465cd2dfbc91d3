"""Children, their groups, cards and teams, and reading a list of names."""
