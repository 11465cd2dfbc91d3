"""The buzzer, and the speaker with its voice, effects and music."""
