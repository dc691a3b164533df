"""The shipped puzzles, and two that stay as they are when the file is mined again."""

from spades.app.features.puzzles.library import LIBRARY_FILE, read_library
from tooling import ASSETS

LIBRARY = read_library((ASSETS / LIBRARY_FILE).read_text(encoding="utf-8"))
# Dottie's nil is winning a heart trick. You hold the 10 of spades, the 8 of diamonds and two clubs.
TRUMP_HER, OTHER = SAMPLES = read_library(
    "covering 0 s,0,263,232,43,3035CBLEHMAKJDIdRXZUqpztncvrmagkfjbTlewhosViGFQWPxONSyuY"
    " n,2,97 P,195,0 S,195,0 G,265,0\n"
    "play 1 s,0,136,97,26,2541wzrnZRQOPNdUquvyjfamSWgXGBMITohYHLApeikDlECcsJxtFVbK"
    " c,0,97 DE,40,75 GH,40,75 JK,40,75\n"
)
