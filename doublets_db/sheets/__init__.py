"""What a sheet shows, and a writer for each format."""
