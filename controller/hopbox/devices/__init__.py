"""One module for each physical part. A part knows nothing of the games."""
