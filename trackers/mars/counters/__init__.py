"""Mars at the depth of counters: mats and parameters, with no card and no map."""
