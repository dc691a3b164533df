"""Tables in the player's sense: whole sets of rules, with their names and their wording."""
