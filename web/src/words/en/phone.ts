export const phone = {
  cannot_reload:
    "The server cannot be reached, and this page cannot be reloaded without it. Keep the page open, and try again when the server is back.",
  delete_closed_copy:
    "This closed copy may be the last one of the game. Deleting it cannot be undone.",
  entries_left_behind:
    "Entries on this phone that may not have gone with it: $count. Check them against the game's history there.",
  foreseen_note:
    "These are kept on this phone, and will be sent in order when the server answers. It judges them afresh, and you are told if one comes out differently.",
  go_to_game: "Go to the game",
  install_hint:
    "Safari deletes what is only on this phone after a week away. To keep it, tap Share, then Add to Home Screen, and play from there. That app starts empty: save everything here, and restore it there.",
  keep_everything: "Save or restore everything",
  keep_on_phone: "Keep this table on this phone",
  keep_on_phone_note: "It then needs no server and no signal. The phone is passed round.",
  leave_to_server: "Leave it to the server",
  leave_to_server_note:
    "This phone has not seen what others entered meanwhile. The move waits, unchecked.",
  not_shared: "Not shared yet: $count",
  on_this_phone: "on this phone",
  only_on_phone: "This table lives on this phone alone. Pass the phone round.",
  outcome_differs:
    "The server has stored this move, but it came out differently: the table had changed.",
  outcome_keep: "Keep it as stored",
  outcome_shown: "You were shown this, but it was not stored",
  outcome_stored: "This was stored, but you were not shown it",
  reload: "Reload",
  reload_needed: "Reload to go on",
  outcome_take_back: "Take it back",
  reopen: "Reopen this copy",
  reopen_warning:
    "It goes on from the moment of the move. What was entered elsewhere since is not in it.",
  rules_cannot_run: "This browser cannot run the rules, so it cannot keep a table by itself.",
  rules_fetching: "Fetching the rules, to play without a signal: $percent%",
  rules_killed_page:
    "The page closed the last time that this phone started the rules, so they are not running. Nothing is lost. Close other tabs or apps before you try again.",
  rules_not_fetched: "The rules are not on this phone yet. Connect once, and try again.",
  rules_starting: "Starting the rules…",
  start_rules: "Start the rules on this phone",
  storage_full:
    "This phone's storage is full. What is waiting or half typed will not survive a reload until you make room.",
  storage_lost:
    "The browser has cut this page off from its storage. The storage is not full, so delete nothing. Your games and waiting entries are kept, and a reload brings them back.",
  storage_refused:
    "Not saved: this phone's storage is full or switched off. Nothing saved earlier is lost. Make room, and try again.",
};
