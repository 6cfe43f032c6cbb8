"""The sites whose text logs are read. Each module here offers its own `SITES`."""

import pkgutil
from importlib import import_module

from adjudicator.readers.logs.site import Site

SITES: tuple[Site, ...] = tuple(
    site
    for module in pkgutil.iter_modules(__path__)
    for site in import_module(f"{__name__}.{module.name}").SITES
)
