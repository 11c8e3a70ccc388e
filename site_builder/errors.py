"""The one error that the command prints as a message instead of a traceback."""


class UserError(Exception):
    """Something the user can mend. The message names the cause and the way out."""
