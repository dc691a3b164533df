"""One round of training: play a hand at every table, then improve each network once over."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

import numpy as np

from training.export import load_judges, load_weights
from training.jit import Array
from training.layers import Dense
from training.matches import AGAINST_RIVALS, ROOMS, Matches
from training.mimic import blank_mimic
from training.networks import Critic, Policy
from training.seating import MIMIC, RIVAL
from training.selfplay import MADE_SCALE, TRICK_SCALE, Coaching, Trace, TurnScratch, play_phase
from training.soap import Soap
from training.targets import listed_options, look_back, policy_slope

TABLES = 1100
CHUNK = 512  # rows at a time, which keeps the activations in cache
BID_BATCH, PLAY_BATCH, CRITIC_BATCH = 700, 2000, 2000
POLICY_AVERAGING, CRITIC_AVERAGING = 0.01, 0.05  # the latest round's share

# Each of these falls or rises in a straight line over the run.
POLICY_RATE = 8e-4, 2e-5
CRITIC_RATE = 2e-3, 1e-4
ODDS_RATE = 2e-3, 4e-5
PLAY_TEMPERATURE = 0.004, 0.002
BID_TEMPERATURE = 0.01, 0.005
REACH = 0.86, 0.92
CORRECTION = 0.7, 0.9
WIDEST_GAP = 3.0, 5.0
GOING_ON = 0.4  # of the policies' rate, in a run that starts from trained networks
# From nothing, bids are pulled toward the book, or nil would be dropped before it is learned.
IMITATION, IMITATION_HANDS = 0.3, 240_000


def between(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * progress


def pieces(picked: Array, size: int) -> Iterator[Array]:
    if len(picked):
        yield from np.array_split(picked, max(round(len(picked) / size), 1))


def blank_expert(rng: np.random.Generator) -> tuple[Policy, Policy]:
    """A bidder and a player."""
    return Policy(rng, 64, 128, 96, 32), Policy(rng, 64, 192, 128, 48)


class Learner:
    """All that a checkpoint holds."""

    def __init__(self, seed: int, tables: int = TABLES, exploits: bool = False):
        """One that `exploits` plays only against its rival, to find that one's blind spots."""
        self.rng = rng = np.random.default_rng(seed)
        self.hands = 0
        self.is_from_nothing = True
        self.warm_up = 0  # hands for which only the critic and the odds learn
        self.mimic = blank_mimic(rng)
        self.exploits = exploits
        self.matches = Matches(rng, tables, AGAINST_RIVALS if exploits else ROOMS)
        self.critic = Critic(rng)
        self.bidder, self.player = blank_expert(rng)
        self.averages = deepcopy((self.bidder, self.player))
        self.rival = deepcopy(self.averages)
        self.steady_critic = deepcopy(self.critic)
        self.optimisers = {
            network: [Soap(layer) for layer in network.layers]
            for network in (self.bidder, self.player, self.critic, self.matches.odds)
        }

    @property
    def judges(self) -> list[Dense]:
        return self.steady_critic.layers + self.matches.odds.layers

    def start_from(self, weights: bytes, judges: bytes, mimic: bytes) -> None:
        self.is_from_nothing = False
        for policies in (self.bidder, self.player), self.averages, self.rival:
            load_weights(weights, policies)
        load_judges(judges, self.judges)
        load_judges(judges, self.critic.layers + self.matches.odds.layers)
        load_weights(mimic, self.mimic)

    def round(self, trace: Trace, turn: TurnScratch, progress: float) -> Array:
        """Returns whether each seat made its bid."""
        tables, critic = self.matches.tables, self.steady_critic
        bidders, players = ({MIMIC: self.mimic[k], RIVAL: self.rival[k]} for k in (0, 1))
        fading = max(1 - self.hands / IMITATION_HANDS, 0.0) ** 2
        imitation = IMITATION * fading * self.is_from_nothing
        trace.length[0] = 0
        self.matches.deal()
        coaching = Coaching(imitation, between(WIDEST_GAP, progress), self.exploits)
        play = partial(play_phase, tables, critic=critic, trace=trace, turn=turn, coaching=coaching)
        bids = play(self.bidder, bidding=True, others=bidders)
        plays = play(self.player, bidding=False, others=players)
        rewards, made = self.matches.score()
        results = np.hstack([rewards, TRICK_SCALE * tables["won"], MADE_SCALE * made])
        targets = look_back(trace, results, between(REACH, progress), between(CORRECTION, progress))

        for optimiser in self.optimisers[self.matches.odds]:
            optimiser.step(between(ODDS_RATE, progress))
        self.fit_critic(trace, np.concatenate([bids, plays]), targets, progress)
        if self.hands >= self.warm_up:
            self.improve(self.bidder, trace, bids, between(BID_TEMPERATURE, progress), progress)
            self.improve(self.player, trace, plays, between(PLAY_TEMPERATURE, progress), progress)
        self.hands += len(tables)
        self.average()
        return made

    def fit_critic(self, trace: Trace, picked: Array, targets: Array, progress: float) -> None:
        for batch in pieces(self.rng.permutation(picked), CRITIC_BATCH):
            for chunk in pieces(batch, CHUNK):
                self.critic.backward(self.critic.forward(trace.afters, chunk) - targets[chunk])
            for optimiser in self.optimisers[self.critic]:
                optimiser.step(between(CRITIC_RATE, progress))

    def improve(
        self, policy: Policy, trace: Trace, picked: Array, temperature: float, progress: float
    ) -> None:
        size = BID_BATCH if policy is self.bidder else PLAY_BATCH
        rate = between(POLICY_RATE, progress) * (1 if self.is_from_nothing else GOING_ON)
        for batch in pieces(self.rng.permutation(picked), size):
            for chunk in pieces(batch, CHUNK):
                options, owners = listed_options(trace.first, chunk)
                logits = policy.forward(trace.states, chunk, trace.options, options, owners)
                policy.backward(policy_slope(trace, chunk, logits, temperature))
            for optimiser in self.optimisers[policy]:
                optimiser.step(rate)

    def average(self) -> None:
        """Running averages of the weights do better than the latest: they judge, and they ship."""
        for average, latest, share in (
            (self.averages[0].layers, self.bidder.layers, POLICY_AVERAGING),
            (self.averages[1].layers, self.player.layers, POLICY_AVERAGING),
            (self.steady_critic.layers, self.critic.layers, CRITIC_AVERAGING),
        ):
            share = max(share, min(10 * len(self.matches.tables) / self.hands, 1))
            for mean, layer in zip(average, latest, strict=True):
                mean.weights += share * (layer.weights - mean.weights)
