"""A trained policy as a bot."""

from inspect import signature
from typing import Any

import numpy as np

from parlour.envs.codec import Codec, Mask, Observation, codec_of
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Setup
from parlour.kernel.inspection import setup_of, state_of
from parlour.kernel.match import Perspective


class PolicyBot:
    _setup: Setup | None = None
    """What `_codec` was found for."""
    _codec: Codec

    def __init__(self, model: Any, version: int | None) -> None:
        if not (callable(model) or hasattr(model, "predict")):
            raise ParlourError(
                f"A policy is a function of observation and mask, or has predict, unlike {quoted(model)}."
            )
        self._model = model
        self._version = version

    def __getstate__(self) -> dict[str, Any]:
        """An sb3 algorithm holds environments and open logs, but predicts with its `policy` alone."""
        model = self._model
        is_algorithm = hasattr(getattr(model, "policy", None), "obs_to_tensor")
        return {"_model": model.policy if is_algorithm else model, "_version": self._version}

    def choose(self, perspective: Perspective) -> str:
        options = perspective.decision.options
        if len(options) == 1:
            return options[0]
        # An observation is the same for a match and for its resample.
        world = perspective.imagine(0)
        if self._setup is not setup_of(world) or self._codec.encoding.lacks(state_of(world)):
            self._codec, self._setup = codec_of(world, self._version), setup_of(world)
        codec, seat = self._codec, perspective.seat
        actions = codec.actions(world, seat)
        return codec.option(actions, _action(self._model, codec.observe(world, seat), codec.mask(actions)))


def _action(model: Any, observation: Observation, mask: Mask) -> Any:
    if not hasattr(model, "predict"):
        return model(observation, mask)
    parameters = signature(model.predict).parameters.values()
    if any(each.name == "action_masks" or each.kind is each.VAR_KEYWORD for each in parameters):
        return model.predict(observation, action_masks=mask.astype(bool), deterministic=True)[0]
    # A plain sb3 model knows nothing of masks, so take the open action that its network rates highest.
    network = getattr(model, "policy", model)
    if hasattr(network, "q_net"):
        ratings = network.q_net(network.obs_to_tensor(observation)[0])
    elif hasattr(network, "get_distribution"):
        ratings = network.get_distribution(network.obs_to_tensor(observation)[0]).distribution.logits
    else:
        return model.predict(observation, deterministic=True)[0]
    return np.where(mask, ratings.detach().cpu().numpy()[0], -np.inf).argmax()
