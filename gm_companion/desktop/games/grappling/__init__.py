"""The grappling screen, with its booth and its ring, and the grappler's form."""
