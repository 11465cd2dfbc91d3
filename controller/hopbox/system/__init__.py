"""The program from outside: its commands, the installer and the doctor."""
