"""Lets `python -m rollalong.cli` run the command."""

from rollalong.cli.main import main

main()
