"""Records, repeats and errors. No I/O."""
