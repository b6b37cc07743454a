"""The roster screen: a list of people beside their game’s form."""
