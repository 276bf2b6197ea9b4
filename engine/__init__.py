"""The rules, tables, computer players and the store."""
