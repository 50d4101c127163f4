from water_perception.cli.main import main

main()
