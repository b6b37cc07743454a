"""The wrestling screen and the wrestler’s form."""
