from rollalong.cli.main import main

main()
