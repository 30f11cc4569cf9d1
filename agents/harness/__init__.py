"""Model profiles and the wire to providers. It knows no game."""
