"""The yardstick: an empty route in a bare Flask app, under the same gunicorn and worker."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def empty():
    return ""
