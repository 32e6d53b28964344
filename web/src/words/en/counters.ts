export const counters = {
  counts_waiting_note:
    "These are kept on this phone, and will be checked and sent in order when the server answers. The counters on show include your taps, but not what follows from them.",
  depth: "What the phone keeps",
  depth_counters: "Counters",
  depth_full: "Every move",
  score_only_note: "Add up a game that is over.",
  depth_full_note: "You enter each move, and the phone checks it against the rules and scores it.",
  end_game: "End the game",
  score_of_counters: "This is only what the counters know. The rest comes with the score sheet.",
  sheet_filled_in: "What the counters know is filled in. Add the rest from the table.",
  sheet_not_filled_in: "Without a connection, the counters cannot be filled in for you.",
  to_counters: "Keep only counters",
  to_counters_note: "The numbers stay, and moves are no longer entered.",
  to_full: "Enter every move",
  to_full_note: "Goes on as a game entered midway. Pieces can be added later.",
};
