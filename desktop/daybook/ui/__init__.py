"""The desktop app. Only this package imports Qt."""
