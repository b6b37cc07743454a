"""The odds and the booker’s assistant, as parts of the wrestling screen."""
