"""Generators that carry plans out: they roll, change components, emit events and ask for choices."""
