"""How fast the whole product is, on the user's machine and documents."""
