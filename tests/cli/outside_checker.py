"""A checker that follows docs/fair-deals.md step by step, and shares no code with the game."""

import hashlib
import re


def sha256(text):
    return hashlib.sha256(text.encode("utf-8"))


class Stream:
    def __init__(self, label):
        self.label, self.block, self.waiting = label, 0, []

    def draw(self, n):
        while True:
            if not self.waiting:
                self.waiting = list(sha256(f"{self.label}:{self.block}").digest())
                self.block += 1
            byte = self.waiting.pop(0)
            if byte < 256 - 256 % n:
                return byte % n


def dealer(seed, number):
    return ["You", "Earl", "Dottie", "Frank"][(Stream(f"{seed}:dealer").draw(4) + number - 1) % 4]


def pbn(seed, number, name):
    pack = [(suit, rank) for suit in "SHDC" for rank in "23456789TJQKA"]
    if "joker" in name:
        pack[pack.index(("C", "2"))] = ("S", "B")
        pack[pack.index(("H" if name == "joker-deuce-deuce" else "D", "2"))] = ("S", "L")
    stream = Stream(f"{seed}:deal:{number}")
    for i in reversed(range(1, 52)):
        j = stream.draw(i + 1)
        pack[i], pack[j] = pack[j], pack[i]
    return "S:" + " ".join(
        ".".join("".join(r for r in "BLAKQJT98765432" if (suit, r) in hand) for suit in "SHDC")
        for hand in (pack[:13], pack[13:26], pack[26:39], pack[39:])
    )


def is_fair(text):
    seed = re.search(r"^Seed: (\w+)$", text, re.MULTILINE)[1]
    count = int(re.search(r"^Hands dealt: (\d+)$", text, re.MULTILINE)[1])
    name = "".join(re.findall(r"^Pack: (\S+)$", text, re.MULTILINE))
    due = [f"Fingerprint: {sha256(seed).hexdigest()}"] + [
        f'Hand {n}, dealer {dealer(seed, n)}: [Deal "{pbn(seed, n, name)}"]'
        for n in range(1, count + 1)
    ]
    return set(due) <= set(text.splitlines())
