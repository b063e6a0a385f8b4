"""The page and the JSON API of `kg serve`: a thin face over the library."""
