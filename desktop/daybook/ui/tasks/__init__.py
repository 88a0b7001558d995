"""Task lists, the board, projects, and the editors of tasks, events and projects."""
