"""One module for each `summit` command, with `add_arguments(parser)` and `run(args)`."""
