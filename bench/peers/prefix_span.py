"""On each database of routes: the seconds to list all frequent patterns, and the closed ones as a check."""

from time import process_time

import effspm
from peer import reply, request, timed
from prefixspan import PrefixSpan


def mine(routes, leastSupport, repeats):
    # effspm numbers stops from 1, and a negative one begins an itemset.
    itemsets = [[-1 - stop for stop in route] for route in routes if route]
    miners = {
        "prefixspan": lambda: [stops for _, stops in PrefixSpan(routes).frequent(leastSupport)],
        "effspm, PrefixProjection": lambda: effspm.PrefixProjection(itemsets, leastSupport)["patterns"],
        "effspm, BTMiner": lambda: effspm.BTMiner(itemsets, leastSupport)["patterns"],
        "effspm, HTMiner": lambda: effspm.HTMiner(itemsets, leastSupport)["patterns"],
    }
    runs = {name: timed(miner, repeats, process_time) for name, miner in miners.items()}
    return {
        "timings": {name: seconds for name, (seconds, _) in runs.items()},
        "closed": list(PrefixSpan(routes).frequent(leastSupport, closed=True)),
        # effspm lists no single stops.
        "frequent": {name: sum(len(stops) > 1 for stops in patterns) for name, (_, patterns) in runs.items()},
    }


reply([mine(**database) for database in request()])
