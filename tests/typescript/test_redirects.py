import pytest

from tests.sdk.fakes import REDIRECTS, http_server, reply

pytestmark = pytest.mark.ci


@pytest.mark.parametrize(("location", "shown"), REDIRECTS)
def test_a_redirect_names_its_target(node, location, shown):
    with http_server(reply(308, b"", Location=location)) as fake:
        error = node("calls.refusal", fake.url, {})
    assert error["detail"] == f"the server redirected to {shown} with status 308"
