"""Runs baselines.py on folds, in as many processes as asked, and scores each list by nDCG@10."""

import fastest_blas  # isort: skip

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby

import cornac  # noqa: F401 (loading a library is not timed)
import implicit.cpu.als  # noqa: F401
import numpy as np
import sklearn.feature_extraction.text  # noqa: F401

import baselines
import peer

DEPTH = 10
DISCOUNTS = 1 / np.log2(np.arange(DEPTH) + 2)
request = peer.request()


def first_pois(fold, arrivals, scores):
    """Ties go to the POI with more visitors, then to the lower number."""
    order = fold.once(("order", arrivals.city), lambda: np.argsort(-fold.visitors[arrivals.pois], kind="stable"))
    scores[arrivals.seen[:, arrivals.pois].nonzero()] = -np.inf
    keys = -scores[:, order].round(12)
    depth = min(DEPTH, len(order))
    rows, places = np.nonzero(keys <= np.partition(keys, depth - 1, axis=1)[:, depth - 1, None])
    ranked = places[np.lexsort((keys[rows, places], rows))]
    return order[ranked[np.searchsorted(rows, np.arange(len(keys)))[:, None] + np.arange(depth)]]


def answer(fold, name, settings):
    began = time.process_time()
    score = getattr(baselines, name)(fold, **settings)
    found = {"ndcg": [], "lists": [], "scores": []}
    for arrivals in fold.arrivals:
        scores = score(arrivals)
        if request["withScores"]:
            found["scores"] += scores.tolist()
        lists = first_pois(fold, arrivals, scores)
        truth = fold.once(
            ("truth", arrivals.city),
            lambda: baselines.matrix(arrivals.given["truth"], fold.x.shape[1])[:, arrivals.pois].toarray() > 0,
        )
        gains = np.take_along_axis(truth, lists, axis=1) @ DISCOUNTS[: lists.shape[1]]
        found["ndcg"] += (gains / np.cumsum(DISCOUNTS)[np.minimum(truth.sum(axis=1), DEPTH) - 1]).tolist()
        found["lists"] += lists.tolist()
    return {**found, "cpuSeconds": time.process_time() - began}


def run(job):
    """One method's settings on one fold, which share what they can."""
    fold = baselines.Fold(request["folds"][job[0]])
    return [answer(fold, name, settings) for name, settings in job[1]]


if __name__ == "__main__":
    by_method = [list(each) for _, each in groupby(request["settings"], lambda setting: setting[0])]
    jobs = [(fold, each) for each in by_method for fold in range(len(request["folds"]))]
    with ProcessPoolExecutor(request["processes"]) as pool:
        seconds, results = peer.timed(lambda: list(pool.map(run, jobs)))
    answers = [[] for _ in request["folds"]]
    for (fold, _), result in zip(jobs, results):
        answers[fold] += result
    peer.reply({"seconds": seconds, "kernels": fastest_blas.kernels(), "answers": answers})
