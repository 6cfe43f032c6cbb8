"""The phone page and the incident log. Only `web` imports Flask."""
