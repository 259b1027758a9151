import pytest

from tests.content.tiled.drafting import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
