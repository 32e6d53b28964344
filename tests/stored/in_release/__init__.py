"""Scripts that are run with the code of a release in place of ours."""
