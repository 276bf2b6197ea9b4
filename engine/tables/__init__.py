"""Tables: games with seats, from their lobby on, which play until a person is needed."""
