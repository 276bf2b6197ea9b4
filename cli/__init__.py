"""The `rollalong` command: it parses, wires and calls."""
