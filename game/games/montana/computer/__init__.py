"""How the computer plays and judges Montana. None of it is loaded at start-up."""
