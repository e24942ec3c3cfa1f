"""Setting doublets, with no database, command line or printing."""
