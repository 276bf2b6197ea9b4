"""One household: what its grown-ups can do, their page, and running every part as a service."""
