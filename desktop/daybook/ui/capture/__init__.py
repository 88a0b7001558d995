"""Quick capture: the box, the tray, the global hotkey, one instance for each data folder, and start at login."""
