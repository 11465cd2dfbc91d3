"""The routes, who may use them, and the HTTP server. The pages are in the folders beside it."""
