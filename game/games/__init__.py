"""One folder a game: its rules, table, help and computer play. catalogue.py lists them."""
