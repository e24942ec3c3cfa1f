"""Word chains for phonics lessons."""
