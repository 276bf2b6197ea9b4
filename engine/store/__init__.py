"""Where tables are kept: SQLite or PostgreSQL, through one code path."""
