"""The buzzer and the voice."""
