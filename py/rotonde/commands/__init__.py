"""The commands of `rotonde`, one module each, with `configure(parser)` and `run(args)`."""
