"""What a user does, written once for the command line, the web page and programs."""
