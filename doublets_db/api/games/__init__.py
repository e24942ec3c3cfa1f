"""Playing doublets, judging chains, and looking back at games."""
