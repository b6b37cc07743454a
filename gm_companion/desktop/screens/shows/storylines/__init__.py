"""The Storylines tab of the Shows screen."""
