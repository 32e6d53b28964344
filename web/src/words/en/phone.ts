export const phone = {
  keep_on_phone: "Keep this table on this phone",
  keep_on_phone_note: "It then needs no server and no signal. The phone is passed round.",
  on_this_phone: "on this phone",
  only_on_phone: "This table lives on this phone alone. Pass the phone round.",
  rules_cannot_run: "This browser cannot run the rules, so it cannot keep a table by itself.",
  rules_fetching: "Fetching the rules, to play without a signal: $percent%",
  rules_not_fetched: "The rules are not on this phone yet. Connect once, and try again.",
  rules_starting: "Starting the rules…",
  storage_full:
    "This phone's storage is full. What is waiting or half typed will not survive a reload until you make room.",
  storage_refused:
    "Not saved: this phone's storage is full or switched off. Nothing saved earlier is lost. Make room, and try again.",
};
