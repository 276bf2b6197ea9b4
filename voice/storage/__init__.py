"""The storage port, on the database."""
