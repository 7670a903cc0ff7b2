"""What players are told about each game: its illustrated rules, and a lesson."""
