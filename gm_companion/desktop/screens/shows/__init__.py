"""The Shows screen: cards, titles and teams."""
