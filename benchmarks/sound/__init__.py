"""The natural voice, the music and their memory."""
