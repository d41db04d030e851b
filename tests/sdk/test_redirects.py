import pytest

from rummikub import ServerError
from tests.sdk.fakes import REDIRECTS, http_server, reply

pytestmark = pytest.mark.ci


@pytest.mark.parametrize(("location", "shown"), REDIRECTS)
def test_a_redirect_is_not_followed_and_its_target_is_named(connect, location, shown):
    with (
        http_server(reply(308, b"", Location=location)) as server,
        connect(server.url) as client,
        pytest.raises(ServerError) as caught,
    ):
        client.score_hand("J")
    assert str(caught.value) == f"the server redirected to {shown} with status 308"
    assert (caught.value.code, caught.value.status, len(server.requests)) == ("INTERNAL", 308, 1)
