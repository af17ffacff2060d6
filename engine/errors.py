"""The one kind of error that is the user's to mend."""


class UserError(Exception):
    """Bad input or a missing resource. The command line prints the message and exits 2."""
