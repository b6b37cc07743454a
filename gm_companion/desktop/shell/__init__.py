"""The main window and the commands that belong to no one screen."""
