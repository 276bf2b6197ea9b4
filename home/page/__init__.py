"""The grown-ups' page: plain forms, which the server renders from templates."""
