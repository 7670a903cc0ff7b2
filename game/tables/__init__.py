"""How each game is laid out and handled, one module a game. Pure: state and size in, boxes out."""
