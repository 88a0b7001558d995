"""The notes tree, the editor and the trash."""
