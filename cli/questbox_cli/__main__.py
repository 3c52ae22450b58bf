from questbox_cli.main import main

main()
