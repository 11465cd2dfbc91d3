"""`make fuzz`: atheris on the parsers that are ours."""
