"""One module or package each, with `install(page)`. None imports another."""
