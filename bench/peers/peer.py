"""The Python side of bench/peers.ts. Run alone, it prints the versions of the named packages."""

import json
import sys
import time
from importlib import metadata


def request():
    """The case's input, with its typed arrays as NumPy arrays."""

    def revive(value):
        if "arrayFile" not in value:
            return value
        import numpy

        return numpy.fromfile(value["arrayFile"], value["dtype"])

    with open(sys.argv[1], encoding="utf-8") as file:
        return json.load(file, object_hook=revive)


def timed(work, repeats=1, clock=time.perf_counter):
    """The seconds of the fastest run, and the last run's value."""
    seconds = []
    for _ in range(repeats):
        began = clock()
        value = work()
        seconds.append(clock() - began)
    return min(seconds), value


def reply(output):
    """Hands back JSON, in which NumPy values may stand anywhere."""
    print("\n" + json.dumps(output, default=lambda value: value.tolist()))


def version(name):
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


if __name__ == "__main__":
    print(json.dumps({name: version(name) for name in sys.argv[1:]}))
