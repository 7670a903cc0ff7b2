"""Builds the static site. `site.build` is the way in; docs/building.md is the map."""
