"""The .pyi files that show an editor the names which `asc` and `isa` derive at run time. `./dev api` writes them."""
