"""One battle: commands, prompts, history and saves."""
