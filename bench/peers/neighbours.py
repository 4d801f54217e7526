"""Each user's nearest others by cosine, in FAISS's flat index and in SciPy. Both sides sort them."""

import fastest_blas  # isort: skip

import time

import faiss
import numpy as np
from scipy import sparse

import peer

request = peer.request()
depth = request["depth"]
# Rows of products at a time, which keeps them in the cache.
BLOCK = 64


def unit_rows(profiles):
    lengths = np.sqrt(profiles.multiply(profiles).sum(axis=1).A1)
    return (sparse.diags(1 / np.maximum(lengths, 1e-300)) @ profiles).astype(np.float32)


def by_faiss(profiles):
    rows = unit_rows(profiles).toarray()
    index = faiss.IndexFlatIP(rows.shape[1])
    index.add(rows)
    # One more, since a user finds themselves.
    return index.search(rows, depth + 1)


def by_scipy(profiles):
    rows = unit_rows(profiles)
    columns = rows.T.tocsr()
    cosines, users = [], []
    for first in range(0, rows.shape[0], BLOCK):
        products = -(rows[first : first + BLOCK] @ columns).toarray()
        best = np.argpartition(products, depth, axis=1)[:, : depth + 1]
        values = np.take_along_axis(products, best, axis=1)
        order = np.argsort(values, axis=1)
        cosines.append(-np.take_along_axis(values, order, axis=1))
        users.append(np.take_along_axis(best, order, axis=1))
    return np.vstack(cosines), np.vstack(users)


def by_scipy_rows(profiles):
    """Looks only at users who share something, which is quicker where they are few."""
    rows = unit_rows(profiles)
    products = rows @ rows.T
    cosines = np.zeros((rows.shape[0], depth + 1), np.float32)
    users = np.zeros(cosines.shape, np.int32)
    for user, (first, end) in enumerate(zip(products.indptr, products.indptr[1:])):
        values = -products.data[first:end]
        best = np.argpartition(values, depth)[: depth + 1] if len(values) > depth else np.arange(len(values))
        best = best[np.argsort(values[best])]
        cosines[user, : len(best)], users[user, : len(best)] = -values[best], products.indices[first:end][best]
    return cosines, users


WAYS = {"FAISS": by_faiss, "SciPy": by_scipy, "SciPy, row by row": by_scipy_rows}
answers = []
for each in request["sets"]:
    given = each["profiles"]
    shape = (len(given["start"]) - 1, given["dimensions"])
    profiles = sparse.csr_matrix((given["shares"], given["items"], given["start"]), shape)
    answers.append({})
    for name in each["peers"]:
        seconds, (cosines, _) = peer.timed(lambda: WAYS[name](profiles), request["repeats"], time.process_time)
        # The first is the user's own cosine, or one that ties with it.
        answers[-1][name] = {"seconds": seconds, "sums": cosines[:, 1:].sum(axis=1, dtype=float)}
peer.reply({"answers": answers, "kernels": fastest_blas.kernels()})
