"""The pages and the API, served by Flask."""
