from tests.trackers.mars.scenario import game, play, put

# F3 prints both metals.
QUESTIONS = [(game(board="terra_cimmeria"), play("mining_rights", put("mining_rights", "F3")))]
