"""The calendar and its views."""
