"""The checks that need no table: a stack, a deck list and one match-up."""
