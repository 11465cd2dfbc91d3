"""The natural voice, rendered ahead by Piper, and espeak-ng for whatever is not ready."""
