"""Showing a ruling to the table: lessons, the presenter, recording and exports."""
