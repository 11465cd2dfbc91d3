"""The voice, the music and the mixer. The speaker and the pages both play from `soundtrack`."""
