"""How the computer plays and judges Pyramid. None of it is loaded at start-up."""
