"""What each command and button changes. A handler is one function, run in one transaction."""
