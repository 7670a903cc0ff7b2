"""What is on the screen and how it is handled, as data. Nothing here draws or knows a game."""
