import pytest


@pytest.fixture
def tmp_path(same_tmp_path):
    return same_tmp_path
