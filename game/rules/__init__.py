"""Pure questions about a view of the world. Nothing here rolls or changes anything."""
