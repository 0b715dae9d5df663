from random import Random

import parlour


def test_a_match_without_a_seed_is_dealt_by_the_name_of_its_test(request):
    seed = Random(f"{request.config.option.chance} {request.node.nodeid}").getrandbits(128)
    assert parlour.new("dominion").record() == parlour.new("dominion", seed=seed).record()
