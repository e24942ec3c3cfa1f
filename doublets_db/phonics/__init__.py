"""Word chains for phonics, in which each step changes one sound."""
