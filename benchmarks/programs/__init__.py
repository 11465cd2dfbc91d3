"""What is measured, each in a process of its own. These import nothing that they do not need."""
