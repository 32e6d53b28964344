"""The baseline: a Flask app with one empty route, run with the same gunicorn worker."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def empty():
    return ""
