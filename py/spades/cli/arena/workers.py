"""Shares the pairs of matches among processes. The results don't depend on how many."""

import multiprocessing
import signal
from collections.abc import Generator
from contextlib import ExitStack, closing
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from spades.cli.arena.matches import Pair, play_pair
from spades.cli.arena.players import Team, seat_team
from spades.cli.arena.stopping import exit_when_told_to_stop
from spades.engine.errors import SpadesError
from spades.engine.rules import Rules


class Contest(NamedTuple):
    rules: Rules
    teams: tuple[Team, Team]
    seed: str
    pairs: int
    timeout: float
    single_hands: bool = False


def play_pairs(contest: Contest, jobs: int) -> Generator[Pair, None, None]:
    """Each pair's tallies, as it finishes. Closing this stops every process that it started."""
    jobs = min(jobs, contest.pairs)
    shares = [range(job, contest.pairs, jobs) for job in range(jobs)]
    return _play_share(contest, shares[0]) if jobs == 1 else _play_in_parallel(contest, shares)


def _play_share(contest: Contest, share: range) -> Generator[Pair, None, None]:
    with ExitStack() as stack:
        teams = [seat_team(team, contest.timeout, stack) for team in contest.teams]
        for number in share:
            yield play_pair(contest.rules, f"{contest.seed}/{number}", teams, contest.single_hands)


def _play_in_parallel(contest: Contest, shares: list[range]) -> Generator[Pair, None, None]:
    context = multiprocessing.get_context("spawn")
    with ExitStack() as stack:
        workers = {}
        for share in shares:
            results, sender = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(contest, share, sender))
            worker.start()
            sender.close()
            workers[results] = worker
            for clean_up in (results.close, worker.join, worker.terminate):
                stack.callback(clean_up)
        while workers:
            ready = wait(list(workers))
            for results in [pipe for pipe in workers if pipe in ready]:
                try:
                    result = results.recv()
                except EOFError:
                    worker = workers.pop(results)
                    worker.join()
                    if worker.exitcode:
                        raise SpadesError(f"A worker died with status {worker.exitcode}.") from None
                    continue
                if isinstance(result, SpadesError):
                    raise result
                yield result


def _work(contest: Contest, share: range, results: Connection) -> None:
    # The parent answers Ctrl-C by ending each worker, which must then end its outside programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    try:
        with exit_when_told_to_stop(), closing(_play_share(contest, share)) as pairs:
            for pair in pairs:
                results.send(pair)
    except SpadesError as error:
        results.send(error)
