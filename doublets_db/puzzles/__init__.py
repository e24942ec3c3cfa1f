"""Setting doublets and playing them, with no database, command line or printing."""
