"""A package, so that the `tests` that spylls installs does not hide `tests.support`."""
