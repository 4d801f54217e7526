"""The ATCF protocol with clusters as POIs, scripted with mlpack, scikit-learn, tomotopy and NumPy on every core.

Like Cicerone, it clusters only the cities of some pair, and learns topics only where not everyone votes.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations

import numpy as np
import pandas as pd
import tomotopy
from mlpack_mean_shift import modes_of
from peer import reply, request, timed
from sklearn.metrics.pairwise import cosine_similarity
from sklearn.neighbors import KDTree


def visits_in(photos, params):
    """Users x POIs, with the largest POI first."""
    points = photos[["latitude", "longitude"]].to_numpy()
    modes, labels = modes_of(points, params["bandwidth"])
    sizes = photos.groupby(labels).owner.agg(["size", "nunique"]).drop(-1, errors="ignore")
    kept = sizes[(sizes["size"] >= params["minPhotos"]) & (sizes["nunique"] >= params["minUsers"])]
    kept = kept.sort_values("size", ascending=False, kind="stable")
    user, users = pd.factorize(photos.owner, sort=True)
    visits = np.zeros((len(users), len(kept)))
    if len(kept):
        distance, poi = KDTree(modes[kept.index]).query(points)
        near = distance[:, 0] <= params["epsilon"]
        visits[user[near], poi[near, 0]] = 1
    return pd.DataFrame(visits, index=users)


def topics_in(photos, by_author, stopped, params):
    """Users x topics."""
    tags = photos.tags.map(lambda text: [tag for tag in text.split() if tag not in stopped]).set_axis(photos.owner)
    documents = tags.groupby(level=0).sum() if by_author else tags
    documents = documents[documents.map(len) > 0]
    model = tomotopy.LDAModel(k=params["nz"], alpha=50 / params["nz"], eta=0.01, seed=params["seed"])
    model.optim_interval = 0
    for words in documents:
        model.add_doc(words)
    model.train(params["iterations"], workers=1)
    counts = [np.bincount(document.topics, minlength=params["nz"]) for document in model.docs]
    return pd.DataFrame(counts, index=documents.index).groupby(level=0).sum()


def mean_precisions(scores, popularity, truth):
    """Eq. 12 for each query, with n the number of POIs visited."""
    hits = np.take_along_axis(truth, np.lexsort((-popularity, -scores)), 1)
    ranks = np.arange(1, truth.shape[1] + 1)
    visited = truth.sum(1, keepdims=True)
    return (hits.cumsum(1) / ranks * (ranks <= visited)).sum(1) / visited[:, 0]


def votes(profiles, truth, count):
    if len(truth) - 1 <= count:
        return truth.sum(0) - truth
    similarity = cosine_similarity(profiles()).round(12)
    np.fill_diagonal(similarity, -np.inf)
    return truth[np.argsort(-similarity, 1, kind="stable")[:, :count]].sum(1)


def evaluate(files, stopped, params, cores):
    columns = ["city", "owner", "latitude", "longitude", "tags"]
    photos = pd.concat(pd.read_csv(file, usecols=columns, keep_default_na=False) for file in files)
    cities = dict(list(photos[photos.tags != ""].groupby("city")))
    active = {name: set(city.owner.value_counts().loc[lambda n: n >= params["userPhotos"]].index) for name, city in cities.items()}
    shared = {(a, b): sorted(active[a] & active[b]) for a, b in permutations(cities, 2)}
    pairs = {pair: users for pair, users in shared.items() if len(users) >= params["pairUsers"]}

    with ProcessPoolExecutor(cores) as pool:
        largest_first = sorted({source for source, _ in pairs}, key=lambda name: -len(cities[name]))
        visits = {name: pool.submit(visits_in, cities[name], params) for name in largest_first}
        crowded = {source for (source, _), users in pairs.items() if len(users) - 1 > params["ns"]}
        topics = {
            (name, method): pool.submit(topics_in, cities[name], method == "atcf", set(stopped), params)
            for method in ("lda", "atcf")
            for name in crowded
        }
        precisions = {"po": [], "cf": [], "lda": [], "atcf": []}
        for (source, target), users in pairs.items():
            city = visits[target].result()
            voters = city.loc[users].loc[lambda rows: rows.any(axis=1)]
            truth = voters.to_numpy()
            popularity = city.to_numpy().sum(0) - truth
            for method, found in precisions.items():
                described = visits[source] if method == "cf" else topics.get((source, method))
                profiles = lambda: described.result().reindex(voters.index, fill_value=0)
                scores = popularity if method == "po" else votes(profiles, truth, params["ns"])
                found.extend(mean_precisions(scores, popularity, truth))
    return {"queries": len(precisions["po"]), "map": {method: np.mean(found) for method, found in precisions.items()}}


if __name__ == "__main__":
    task = request()
    # The first four are the CPU times of this process and of its workers.
    seconds, result = timed(lambda: evaluate(**task), 1, lambda: sum(os.times()[:4]))
    reply({"seconds": seconds, **result})
