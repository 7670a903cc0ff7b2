"""How the computer plays and judges Mountain. None of it is loaded at start-up."""
