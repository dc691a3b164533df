import sys

if sys.version_info < (3, 11):  # noqa: UP036 (older ones would fail obscurely in the import below)
    sys.exit(f"Spades needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

from spades.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
