"""`Database`, and a folder for each subject of its use cases."""

import lazy_loader

# The subjects' classes are listed in __init__.pyi. Each is imported on first use, so that no
# command waits for another's imports.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
