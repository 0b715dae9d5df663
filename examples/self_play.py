"""Learn any game on the CPU: imitate its heuristic, and then improve by self-play.

pip install ".[rl,train]"
cd examples
python self_play.py dominion --minutes 20 --jobs 2
parlour tournament dominion --bots self_play:Trained,heuristic,greedy
parlour serve --bot self_play:Trained
"""

from argparse import ArgumentParser
from collections import deque
from functools import cache
from pathlib import Path
from time import monotonic, process_time

import numpy as np

import parlour
from parlour import envs

MATCHES, ROUND = 128, 128
"""A round of play is this many steps in each of so many matches."""
WIDTH, SAMPLE = 192, 1024
IMITATING = 0.25
"""The share of the budget that goes to imitation."""
IMITATION_RATE, SELF_PLAY_RATE = 5e-3, 6e-4
FORESIGHT = 0.93
"""The lambda of generalised advantage estimation."""
CURIOSITY = 0.01


def forward(weights, seen):
    """A rating for each action, and each seat's expected reward. It takes NumPy's arrays or PyTorch's."""
    hidden = (seen @ weights["first"] + weights["first bias"]).clip(min=0)
    hidden = hidden + (hidden @ weights["second"] + weights["second bias"]).clip(min=0)
    return hidden @ weights["actions"] + weights["actions bias"], hidden @ weights["values"]


def bot_of(saved):
    def best(observation, mask):
        ratings, _ = forward(saved, observation[saved["inputs"]] * saved["scales"])
        legal = np.flatnonzero(mask)
        return legal[ratings[saved["outputs"][legal]].argmax()]

    return envs.policy(best, int(saved["version"]))


@cache
def saved_bot(game):
    return bot_of(dict(np.load(f"{game}-policy.npz")))


class Trained:
    """Plays the policy that was saved for the game, in the current folder. It needs no PyTorch."""

    def choose(self, perspective):
        return saved_bot(perspective.game).choose(perspective)


class Learner:
    def __init__(self, env, seed):
        import torch

        from parlour.bots.descent import Descent

        self.env, self.random, self.steps = env, np.random.default_rng(seed), 0
        self.observations, self.info = env.reset(seed=seed * MATCHES)
        self.survey()
        self.lessons = deque(maxlen=8)
        shapes = {"first": (len(self.inputs), WIDTH), "second": (WIDTH, WIDTH)}
        weights = {name: self.random.normal(0, shape[0] ** -0.5, shape) for name, shape in shapes.items()}
        weights |= {"actions": np.zeros((WIDTH, self.outputs.max() + 1))}
        weights |= {f"{name} bias": np.zeros(each.shape[1]) for name, each in weights.items()}
        weights |= {"values": np.zeros((WIDTH, env.players))}
        weights = {name: torch.tensor(each, dtype=torch.float32) for name, each in weights.items()}
        self.descent = Descent(weights, shapes, decay=0.02)
        self.weights = {name: each.detach().numpy() for name, each in self.descent.weights.items()}

    def survey(self):
        """Most columns belong to cards that are not in play, so keep those that erratic games use."""
        squares, used = 0, False
        for _ in range(4 * ROUND):
            masks = self.env.action_masks()
            squares, used = squares + np.einsum("ij,ij->j", *[self.observations] * 2), used | masks.any(0)
            erring = self.random.random(MATCHES) < np.linspace(0, 0.3, MATCHES)
            actions = self.env.advice("heuristic")
            actions[erring] = [self.random.choice(np.flatnonzero(mask)) for mask in masks[erring]]
            self.step(actions)
        self.inputs = np.flatnonzero(squares)
        self.scales = (squares[self.inputs] / self.steps + 0.05) ** -0.5
        # Actions that never came up share the first output.
        self.outputs = used.cumsum() * used

    def step(self, actions):
        self.observations, _, ended, capped, self.info = self.env.step(actions)
        self.steps += MATCHES
        return self.info["rewards"], ended | capped

    def look(self):
        """What the network sees and expects, and the rows and numbers of all open actions."""
        seen = self.observations.take(self.inputs, 1) * self.scales
        ratings, values = forward(self.weights, seen)
        rows, actions = np.divmod(np.flatnonzero(self.env.action_masks()), len(self.outputs))
        return seen, ratings, values, rows, actions

    def play(self, guided=None):
        """A round in which the network has every seat. `guided` is the heuristic's share of the choices."""
        steps, everyone = [], np.arange(MATCHES)
        for _ in range(ROUND):
            seen, ratings, values, rows, actions = self.look()
            columns, seats = self.outputs[actions], self.info["seat"]
            closed = np.ones(ratings.shape, bool)
            closed[rows, columns] = False
            # Gumbel noise makes the best rating a draw from the softmax.
            starts, rated = rows.searchsorted(everyone), ratings[rows, columns]
            noisy = rated + self.random.gumbel(size=len(rows))
            drawn = np.flatnonzero(noisy == np.maximum.reduceat(noisy, starts)[rows])
            drawn = drawn[rows[drawn].searchsorted(everyone)]
            before = rated[drawn] - np.logaddexp.reduceat(rated, starts)
            taken = wanted = actions[drawn]
            if guided is not None:
                wanted = self.env.advice("heuristic")
                taken = np.where(self.random.random(MATCHES) < guided, wanted, taken)
            steps.append((seen, closed, self.outputs[wanted], before, values, seats, *self.step(taken)))
        *inputs, values, seats, rewards, over = map(np.stack, zip(*steps, strict=True))
        returns = self.returns(values, seats, rewards, over)
        columns = (*inputs, returns, returns[..., 0] - values[..., 0])
        return [each.reshape(ROUND * MATCHES, *each.shape[2:]) for each in columns]

    def returns(self, values, seats, rewards, over):
        """What each seat came to expect after each step. Like the values, they count from the mover."""

        def turned(by_seat, places):
            return np.take_along_axis(
                by_seat, (np.arange(self.env.players) + places[:, None]) % self.env.players, 1
            )

        later, returns = turned(self.look()[2], -self.info["seat"]), np.empty_like(values)
        for step in reversed(range(len(values))):
            later = rewards[step] + later * ~over[step][:, None]
            returns[step] = turned(later, seats[step])
            later = FORESIGHT * later + (1 - FORESIGHT) * turned(values[step], -seats[step])
        return returns

    def learn(self, lesson, rows, rate, imitating):
        import torch

        from parlour.bots.descent import clipped_gain

        seen, closed, wanted, before, returns, advantage = (torch.from_numpy(each[rows]) for each in lesson)
        ratings, values = forward(self.descent.weights, seen)
        log_chances = ratings.masked_fill(closed, -40).log_softmax(1)
        gain = log_chances.gather(1, wanted[:, None])[:, 0]
        if not imitating:
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-6)
            entropy = -(log_chances.exp() * log_chances).sum(1)
            gain = clipped_gain((gain - before).exp(), advantage) + CURIOSITY * entropy
        self.descent.step((values - returns).square().mean() - gain.mean(), rate)

    def imitate(self, spent):
        """The network takes the games over by and by, so that it learns to mend its own mistakes (DAgger)."""
        self.lessons.append(self.play(guided=max(1 - 2 * spent, 0)))
        for lesson in [self.lessons[-1], self.lessons[self.random.integers(len(self.lessons))]]:
            for rows in self.random.permutation(ROUND * MATCHES).reshape(-1, SAMPLE):
                self.learn(lesson, rows, IMITATION_RATE * (1.05 - spent), imitating=True)
        self.descent.blend(0)

    def improve(self, spent):
        """A round of PPO."""
        lesson = self.play()
        for rows in self.random.permutation(ROUND * MATCHES).reshape(-1, 2 * SAMPLE):
            self.learn(lesson, rows, SELF_PLAY_RATE * (1.1 - spent), imitating=False)
        self.descent.blend(0.9)

    def saved(self):
        columns = {"inputs": self.inputs, "scales": self.scales, "outputs": self.outputs}
        weights = {name: each.numpy() for name, each in self.descent.average.items()}
        return weights | columns | {"version": self.env.version}


def share(env, game, settings, bot, rival, games):
    """The bot's share of the wins, with its team taking the seats in turn. A tie counts half."""
    won = 0
    for seed in range(games):
        match, team = parlour.new(game, env.players, seed, **settings), env.teams[seed % len(env.teams)]
        bots = [bot if seat in team else parlour.bot(rival, seed) for seat in range(env.players)]
        while match.pending:
            seat = match.pending[0].seat
            match.choose(seat, bots[seat].choose(match.perspective(seat)))
        winners = [each for each in env.teams if each[0] in match.result.winners]
        won += match.result.finished * (team in winners) / len(winners)
    return won / games


def main():
    import torch

    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("settings", nargs="*", metavar="NAME=VALUE", help="such as kingdom=random")
    parser.add_argument("--players", type=int)
    parser.add_argument("--minutes", type=float, default=20, help="the budget, trials included")
    parser.add_argument("--steps", type=int, help="a budget in steps instead, which a seed repeats")
    parser.add_argument("--games", type=int, default=200, help="against each rival, in each trial")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, settings = arguments.game, dict(each.partition("=")[::2] for each in arguments.settings)
    torch.set_num_threads(arguments.jobs)
    began, trying = monotonic(), 0.0
    try:
        env = envs.batch(game, MATCHES, players=arguments.players, jobs=arguments.jobs, **settings)
    except parlour.ParlourError as error:
        parser.error(str(error))
    learner = Learner(env, arguments.seed)

    def spent():
        return (
            learner.steps / arguments.steps
            if arguments.steps
            else (monotonic() - began) / 60 / arguments.minutes
        )

    print("stage          steps  seconds  CPU seconds less trials  greedy  heuristic")
    for mark in (IMITATING, 0.5, 0.75, 1):
        while (part := spent()) < mark:
            if mark == IMITATING:
                learner.imitate(part / IMITATING)
            else:
                learner.improve((part - IMITATING) / (1 - IMITATING))
        np.savez(Path(f"{env.record()['game']}-policy.npz"), **learner.saved())
        seconds, cpu, bot = monotonic() - began, process_time(), bot_of(learner.saved())
        shares = [
            share(env, game, settings, bot, rival, arguments.games) for rival in ("greedy", "heuristic")
        ]
        stage = "imitation" if mark == IMITATING else "self-play"
        figures = f"{learner.steps:11,}{seconds:9.0f}{cpu - trying:25.0f}{shares[0]:8.1%}{shares[1]:11.1%}"
        print(stage + figures, flush=True)
        trying += process_time() - cpu
    env.close()


if __name__ == "__main__":
    main()
