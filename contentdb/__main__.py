from contentdb.cli import main

main(prog_name="contentdb")
