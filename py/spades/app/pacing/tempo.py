"""How long things take at each Speed."""

from typing import NamedTuple


class Tempo(NamedTuple):
    """Milliseconds. The stylesheets get each of them as `--time-NAME`."""

    deal: int
    deal_gap: int
    think: int
    play: int
    hold: int
    collect: int
    call: int


TEMPOS = {
    "stately": Tempo(deal=360, deal_gap=45, think=620, play=380, hold=900, collect=450, call=1800),
    "brisk": Tempo(deal=200, deal_gap=18, think=260, play=180, hold=450, collect=220, call=1000),
    "off": Tempo(deal=0, deal_gap=0, think=0, play=0, hold=0, collect=0, call=0),
}
