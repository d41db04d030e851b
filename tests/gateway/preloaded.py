"""Apps that have made a call by the time that gunicorn forks."""

from flask import Flask

from rummikub import Client
from rummikub.gateway import create_app


def racks(url):
    app, client = Flask(__name__), Client(url)
    game = client.deal_game(4, seed="s").game

    @app.get("/<int:seat>")
    def rack(seat):
        return str(client.view_game(game, seat).position.rack)

    return app


def warmed_gateway(engine):
    app = create_app(engine)
    assert app.test_client().get("/v1/presets").status_code == 200
    return app
