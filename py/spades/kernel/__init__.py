"""The game on bit masks, with all that the strong players compute. See docs/kernel.md.

The modules in `COMPILED` run as they are, and Numba also compiles them, for training and into
`kernel.wasm`. So they keep to numbers, flat lists and plain functions, allocate nothing, and
import only each other and `primitives`.
"""

COMPILED = (
    "masks",
    "state",
    "tricks",
    "turns",
    "scoring",
    "rows",
    "stakes",
    "features",
    "options",
    "endings",
    "network",
    "random_numbers",
    "dealing",
    "beginner",
    "inference",
    "playouts",
    "recall",
    "odds",
    "trials",
    "search",
    "jobs",
)
