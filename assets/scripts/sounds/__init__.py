"""The sound effects, and the synthesiser that makes them."""
