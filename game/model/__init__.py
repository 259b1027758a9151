"""What a battle is made of: components, definitions, commands, events and dice."""
