"""The dialogs, each with the menu commands that open it."""
