"""The text logs of online sites: one grammar and one module for each."""
