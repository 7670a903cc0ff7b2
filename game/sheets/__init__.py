"""Every menu and dialog, as data. Each host shows them in its own way."""
