"""The site: its page, and the builder that puts the page, the game and the runtime together."""
