"""What both front ends store, in SQLite or PostgreSQL, through one code path."""
