"""Why nothing, or the wrong thing, is coming out: what ``doctor`` checks."""
