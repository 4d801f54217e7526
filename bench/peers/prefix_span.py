"""The prefixspan package on each database of routes: its closed patterns, and its plain mining, which does less."""

from peer import reply, request, timed
from prefixspan import PrefixSpan


def mine(routes, leastSupport):
    closed_seconds, closed = timed(lambda: list(PrefixSpan(routes).frequent(leastSupport, closed=True)))
    plain_seconds, plain = timed(lambda: PrefixSpan(routes).frequent(leastSupport))
    return {"closedSeconds": closed_seconds, "plainSeconds": plain_seconds, "closed": closed, "frequent": len(plain)}


reply([mine(**database) for database in request()])
