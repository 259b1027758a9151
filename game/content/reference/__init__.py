"""The rules reference: articles that follow a ruleset's values, and whatever definitions say of themselves."""
