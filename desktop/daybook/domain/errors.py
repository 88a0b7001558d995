"""Errors whose message is written for the person."""


class DaybookError(Exception):
    """Something could not be done, and nothing was changed."""


class BadInputError(DaybookError):
    """A file, a record or a setting that Daybook cannot accept."""


class StoreError(DaybookError):
    """The database could not be read or written: a full disk, a lock, a damaged file."""


class NewerFormatError(StoreError):
    """The data was written by a later Daybook."""


class ConflictError(DaybookError):
    """The change would overwrite a later one."""


class ModelError(DaybookError):
    """The language model is missing, damaged or too slow."""
