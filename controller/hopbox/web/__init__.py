"""The pages and their routes. Nothing here is imported until the pages are switched on."""
