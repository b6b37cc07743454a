"""Reading a booking that is typed as one line, such as `Finch v Dunnage 12 called Finch pin`."""
