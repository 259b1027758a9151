"""Computer players. They make the same commands, from the same plans, as a person."""
