"""The player screen: its window, what it shows when, and a module for each part that it paints."""
