import pytest

from dinoland.site.build import site_files


@pytest.fixture(scope="session")
def built():
    return site_files()
