"""The campaign as a folder of linked static pages, built from the players’ facts alone."""
