"""Tokyo Clash's data types: state, moves and breach codes."""
