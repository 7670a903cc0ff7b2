"""Plain values that everything else is made of. Nothing here draws, stores or searches."""
