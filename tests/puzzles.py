"""The shipped puzzles, and two that stay as they are when the file is mined again."""

from spades.app.features.puzzles.library import LIBRARY_FILE, read_library
from tooling import ASSETS

LIBRARY = read_library((ASSETS / LIBRARY_FILE).read_text(encoding="utf-8"))
# Dottie's nil is winning a heart trick. You hold the 10 of spades, the 8 of diamonds and two clubs.
TRUMP_HER, OTHER = SAMPLES = read_library(
    "covering 0 s,0,263,232,43,3035CBLEHMAKJDIdRXZUqpztncvrmagkfjbTlewhosViGFQWPxONSyuY"
    " P,195,0,n2r,97,0 S,195,0,n2r,97,0 G,265,0,n2r,97,0\n"
    "play 1 s,0,136,97,26,2541wzrnZRQOPNdUquvyjfamSWgXGBMITohYHLApeikDlECcsJxtFVbK"
    " DE,40,0,c0r,97,75 GH,40,0,c0r,97,75 JK,40,0,c0r,97,75\n"
)
