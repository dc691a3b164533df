import io
import re
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from cli import outside_checker
from games import at_phase
from keeping import SAVES, TODAY
from mangling import PASTINGS, damaged_text

from spades.app.features.fair_deals.proof import (
    check_proof,
    deal_line,
    proof_text,
    read_proof,
    rebuilt,
)
from spades.app.features.fair_deals.seeds import EndedMatch
from spades.cli.main import main
from spades.engine.errors import SpadesError
from spades.engine.pack import Pack

DOC = (Path(__file__).parents[2] / "docs/fair-deals.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```text\n(Spades fair deals.*?)```", DOC, re.DOTALL)[1]
SEED = "0123456789abcdef" * 4


@pytest.fixture(scope="module")
def played():
    return EndedMatch.of(at_phase("over"), TODAY)


@pytest.fixture
def verify(monkeypatch, capsys):
    def verify(text, *words):
        data = text.encode() if isinstance(text, str) else text
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(["verify", *words]), "".join(capsys.readouterr())

    return verify


def test_a_checker_written_from_the_doc_agrees(played):
    assert outside_checker.is_fair(EXAMPLE)
    assert outside_checker.is_fair(played.proof)
    assert not outside_checker.is_fair(EXAMPLE.replace("A65.QT95", "A64.QT95"))
    random = Random(5)
    for _ in range(50):
        seed = random.randbytes(32).hex()
        lines = tuple(deal_line(number, rebuilt(seed, number)) for number in range(1, 13))
        assert outside_checker.is_fair(proof_text(seed, lines))


@pytest.mark.parametrize("pasting", PASTINGS)
def test_a_played_match_verifies_however_it_is_pasted(verify, played, pasting):
    status, output = verify(PASTINGS[pasting](played.proof))
    assert status == 0, output
    assert tuple(output.splitlines()[1:-1]) == played.deals
    assert f"Verified: every deal listed ({len(played.deals)})" in output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_from_a_file(verify, tmp_path, encoding):
    path = tmp_path / "proof.txt"
    path.write_text("Voilà\n" + EXAMPLE, encoding=encoding)
    assert verify("", str(path)) == verify(EXAMPLE)
    assert verify(EXAMPLE)[0] == 0


@pytest.mark.parametrize("pack", list(Pack)[1:])
def test_every_pack_verifies_and_the_outside_checker_agrees(verify, pack):
    lines = tuple(deal_line(number, rebuilt(SEED, number, pack)) for number in (1, 2, 3))
    text = proof_text(SEED, lines, pack)
    assert text.startswith("Spades fair deals, format 2") and outside_checker.is_fair(text)
    for paste in PASTINGS.values():
        assert check_proof(paste(text)).is_fair
    other = "jokers" if pack == "joker-deuce-deuce" else "joker-deuce-deuce"
    assert verify(text.replace(f"Pack: {pack}", f"Pack: {other}"))[0] == 1


@pytest.mark.parametrize(("version", "pack"), [(1, "standard"), (2, "joker-deuce")])
def test_a_proof_from_a_released_version_verifies(version, pack):
    text = (SAVES / f"format-{version}-proof.txt").read_text(encoding="utf-8")
    assert check_proof(text) == (True, "Verified: every deal listed (3) came from this seed.")
    assert read_proof(text).pack == pack


def test_the_docs_proof_is_what_the_game_writes():
    assert proof_text(SEED, tuple(deal_line(n, rebuilt(SEED, n)) for n in (1, 2))) == EXAMPLE


def test_a_number_after_the_title_is_not_its_version(verify):
    assert verify(EXAMPLE.replace("format 2", "format 2\n25 December")) == verify(EXAMPLE)


def test_the_sheets_own_words_are_enough(verify):
    fingerprint = outside_checker.sha256(SEED).hexdigest()
    text = f"Fingerprint\n{'f' * 64}\nSeed\nSealed\nFingerprint\n{fingerprint}\nSeed\n{SEED}\nCopy"
    status, output = verify(text, "--hands", "2")
    assert status == 0
    assert output.splitlines()[1:3] == EXAMPLE.splitlines()[-2:]
    assert "lists no deals" in output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EXAMPLE.replace("Seed: 0", "Seed: 1"), "does not match the fingerprint"),
        (EXAMPLE.replace("A65.", "K65.").replace(" K8.", " A8."), "Hand 1 does not have the cards"),
        (EXAMPLE.replace("dealer Dottie", "dealer You"), "Hand 2 does not have the dealer"),
        (EXAMPLE.partition("Hand 2")[0], "Hand 2 is missing"),
        (EXAMPLE.replace("A65.", "A6X."), "Hand 1 can’t be read. 'X' is not a rank"),
        (EXAMPLE.replace(SEED, SEED[:40]), "The seed should be 64"),
        (EXAMPLE.replace(SEED, SEED + "0"), "The seed should be 64"),
        (EXAMPLE.replace(SEED, "sealed"), "no seed in this text"),
        (f"Seed: {SEED}", "no fingerprint"),
        (EXAMPLE + EXAMPLE.replace("Seed: 0", "Seed: 1"), "several matches"),
        (EXAMPLE.replace("format 2", "format 3"), "newer version"),
        (EXAMPLE.replace("Pack: standard\n", ""), "“Pack:” is missing"),
        (EXAMPLE + " " * 102_400, "over 100 KB"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_failure_names_its_cause(verify, text, message):
    status, output = verify(text)
    assert status == 1
    assert message in output
    assert "Verified" not in output


def test_a_missing_file(verify, tmp_path):
    status, output = verify("", str(tmp_path / "none.txt"))
    assert status == 1
    assert "Can’t read" in output


def test_fuzzed_text_is_read_or_refused():
    random, read = Random(6), 0
    for _ in range(1500):
        with suppress(SpadesError):
            read += len(read_proof(damaged_text(random, EXAMPLE)).seed) == 64
    assert 200 < read < 1300
