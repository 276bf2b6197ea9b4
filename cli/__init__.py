"""The `rollalong` command. Each module parses one command's flags and calls the other packages."""
