"""Readers: they turn a message into intents, and never touch the store."""
