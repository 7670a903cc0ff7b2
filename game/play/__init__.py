"""The running game: what is on the table, who is playing it, and what each button does."""
