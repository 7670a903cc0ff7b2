"""Summit Solitaire: Mountain, Montana and Pyramid."""
