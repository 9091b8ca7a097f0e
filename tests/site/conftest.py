import pytest

from rotonde.site.archive import Files
from rotonde.site.assemble import assemble


@pytest.fixture(scope="session")
def site_files() -> Files:
    return assemble()
