"""Turn what was read into operations and replies: memory, references, actions and wording."""
