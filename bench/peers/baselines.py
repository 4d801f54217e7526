"""The baselines in implicit, Cornac, scikit-learn, SciPy and NumPy.

Each takes a fold and its settings, and gives a function from some travellers to one city to their scores.
What several settings can share is computed once a fold.
"""

from functools import cached_property

import numpy as np
from scipy import linalg, sparse


def matrix(lists, columns, values=None):
    start, items = lists["start"], lists["items"]
    values = np.ones(len(items)) if values is None else values
    return sparse.csr_matrix((values, items, start), (len(start) - 1, columns))


class Arrivals:
    def __init__(self, given, data):
        self.city, self.users = given["city"], given["users"]
        self.pois = slice(*data["cityStart"][self.city : self.city + 2])
        self.seen = matrix(given["seen"], len(data["lat"]))
        self.histories = matrix(given["visits"], len(data["lat"])) + self.seen
        self.given = given


class Fold:
    def __init__(self, given):
        self.data, self.seed = given["data"], given["seed"]
        self.x = matrix(self.data["visits"], len(self.data["lat"]))
        self.arrivals = [Arrivals(each, self.data) for each in given["arrivals"]]
        self.by_poi = self.x.T.tocsr()
        self.visitors = np.diff(self.by_poi.indptr)
        self.lengths = np.diff(self.x.indptr)
        self.kept = {}

    def once(self, key, compute):
        if key not in self.kept:
            self.kept[key] = compute()
        return self.kept[key]

    @cached_property
    def shared_visitors(self):
        return without_diagonal(self.by_poi @ self.x)

    @cached_property
    def shared_pois(self):
        return (self.x @ self.by_poi).astype(np.float32).toarray()

    @cached_property
    def visitor_pairs(self):
        """For the diagonal of XᵀGX: each POI's pairs of visitors, as places in G's triangle."""
        start, users, size = self.by_poi.indptr, self.by_poi.indices, self.x.shape[0]
        pois = np.repeat(np.arange(len(self.visitors)), self.visitors)
        partners = np.arange(len(users)) - start[pois]
        others = np.arange(partners.sum()) - np.repeat(np.cumsum(partners) - partners - start[pois], partners)
        return np.repeat(pois, partners), np.repeat(users.astype(np.int64) * size, partners) + users[others]


def without_diagonal(links):
    links.setdiag(0)
    links.eliminate_zeros()
    return links


def power(counts, exponent):
    return np.maximum(counts, 1).astype(float) ** exponent


def keep_strongest(links, k):
    """In each row, the k strongest links and those that tie with the last."""
    if k > 0:
        for row in np.flatnonzero(np.diff(links.indptr) > k):
            strengths = links.data[links.indptr[row] : links.indptr[row + 1]]
            strengths[strengths < np.partition(strengths, -k)[-k] * (1 - 1e-9)] = 0
        links.eliminate_zeros()
    return links


def for_everyone(scores, arrivals):
    return np.tile(scores, (len(arrivals.users), 1))


def po(fold):
    return lambda arrivals: for_everyone(fold.visitors[arrivals.pois].astype(float), arrivals)


def travellers(fold, locals):
    def score(arrivals):
        weights = np.where(fold.data["homes"] == arrivals.city, locals, 1.0)
        return for_everyone(fold.by_poi[arrivals.pois] @ weights, arrivals)

    return score


def userknn(fold, k):
    def compare(arrivals):
        voters = np.unique(fold.by_poi[arrivals.pois].indices)
        rows = fold.x[voters]
        cosines = (arrivals.histories @ rows.T).toarray() * power(fold.lengths[voters], -0.5)
        cosines *= power(np.diff(arrivals.histories.indptr), -0.5)[:, None]
        order = np.argsort(-cosines.round(12), axis=1, kind="stable")
        return cosines, order, rows[:, arrivals.pois].T.tocsr()

    def score(arrivals):
        cosines, order, cases = fold.once(("userknn", arrivals.city), lambda: compare(arrivals))
        if k > 0:
            cosines = cosines.copy()
            np.put_along_axis(cosines, order[:, k:], 0, axis=1)
        return (cases @ cosines.T).T

    return score


def itemknn(fold, k, shrink):
    links = fold.shared_visitors.copy()
    roots = np.sqrt(fold.visitors)
    links.data /= np.repeat(roots, np.diff(links.indptr)) * roots[links.indices] + shrink
    links = keep_strongest(links, k)
    return lambda arrivals: (links[arrivals.pois] @ arrivals.histories.T).toarray().T


def itemknn_implicit(fold, k, shrink):
    from implicit.nearest_neighbours import CosineRecommender

    assert k == 0 and shrink == 0
    model = CosineRecommender(K=fold.x.shape[1])
    model.fit(fold.x, show_progress=False)
    links = without_diagonal(model.similarity)
    return lambda arrivals: (arrivals.histories @ links[:, arrivals.pois]).toarray()


def rp3beta(fold, alpha, beta, k):
    first = sparse.diags(power(fold.visitors, -alpha)) @ fold.by_poi
    second = sparse.diags(power(fold.lengths, -alpha)) @ fold.x @ sparse.diags(power(fold.visitors, -beta))
    if k > 0:
        links = keep_strongest(without_diagonal(first @ second), k).tocsc()
        return lambda arrivals: (arrivals.histories @ links[:, arrivals.pois]).toarray()
    second = second.tocsc()
    return lambda arrivals: (arrivals.histories @ first @ second[:, arrivals.pois]).toarray()


def ease(fold, **settings):
    """As Steck gives it where POIs are fewer than users. Otherwise over users, in single precision."""
    ridge = settings["lambda"]
    users, pois = fold.x.shape
    if pois <= users:
        inverse = np.linalg.inv((fold.by_poi @ fold.x).toarray() + ridge * np.eye(pois))
        weights = np.eye(pois) - inverse / np.diag(inverse)
        return lambda arrivals: arrivals.histories @ weights[:, arrivals.pois]
    gram = fold.shared_pois.copy()
    gram.flat[:: users + 1] += ridge
    factor, _ = linalg.lapack.spotrf(gram.T, overwrite_a=True, clean=True)
    lower = linalg.lapack.spotri(factor, overwrite_c=True)[0].T
    pair_pois, places = fold.visitor_pairs
    quadratic = 2 * np.bincount(pair_pois, lower.ravel()[places], pois) + fold.by_poi @ np.diag(lower)
    diagonal = (1 - quadratic) / ridge

    def score(arrivals):
        assert (arrivals.histories != fold.x[arrivals.users]).nnz == 0, "XP = GX holds only for rows of X."
        columns = lower[arrivals.users].T + lower[:, arrivals.users]
        return -(fold.by_poi[arrivals.pois] @ columns).T / diagonal[arrivals.pois]

    return score


def ials(fold, factors, alpha, rounds, **settings):
    from implicit.cpu.als import AlternatingLeastSquares

    model = AlternatingLeastSquares(
        factors, settings["lambda"], alpha=1 + alpha, iterations=rounds, num_threads=1, random_state=fold.seed
    )
    model.fit(fold.x, show_progress=False)

    def score(arrivals):
        rows = np.arange(len(arrivals.users))
        return model.recalculate_user(rows, arrivals.histories) @ model.item_factors[arrivals.pois].T

    return score


def bpr(fold, factors, rate, epochs, **settings):
    """Cornac draws negatives evenly, as the paper does. It cannot fold in, so it uses the users' trained vectors."""
    import cornac

    rows, columns = fold.x.nonzero()
    users, pois = ({number: number for number in range(size)} for size in fold.x.shape)
    visits = cornac.data.Dataset(len(users), len(pois), users, pois, (rows, columns, np.ones(len(rows))))
    model = cornac.models.BPR(
        k=factors, max_iter=epochs, learning_rate=rate, lambda_reg=settings["lambda"], seed=fold.seed
    ).fit(visits)
    return lambda arrivals: (
        model.u_factors[arrivals.users] @ model.i_factors[arrivals.pois].T + model.i_biases[arrivals.pois]
    )


def bpr_implicit(fold, factors, rate, epochs, **settings):
    """As many steps, but implicit draws negatives by popularity, so its lists are another model's."""
    from implicit.cpu.bpr import BayesianPersonalizedRanking

    model = BayesianPersonalizedRanking(
        factors, rate, settings["lambda"], iterations=epochs, num_threads=1, random_state=fold.seed
    )
    model.fit(fold.x, show_progress=False)
    return lambda arrivals: model.user_factors[arrivals.users] @ model.item_factors[arrivals.pois].T


def content(fold, power):
    from sklearn.feature_extraction.text import TfidfTransformer

    size = fold.data["vocabularySize"]

    def describe():
        categories = matrix(fold.data["categories"], size)
        visits = len(fold.x.indices)
        visited = sparse.csr_matrix((np.ones(visits), (fold.x.indices, np.arange(visits))), (fold.x.shape[1], visits))
        tags = visited @ matrix(fold.data["tags"], size)
        return categories, tags - tags.multiply(categories)

    def compare(arrivals):
        categories, tags = fold.once("content", describe)
        documents = (categories + tags)[arrivals.pois]
        kinds = arrivals.histories @ categories
        typed = matrix(arrivals.given["tags"], size, arrivals.given["tagCounts"])
        counts = kinds + typed - typed.multiply(kinds > 0) + arrivals.seen @ (tags > 0)
        used = np.unique(documents.indices)
        weights = TfidfTransformer(sublinear_tf=True).fit(documents[:, used])
        return (weights.transform(counts[:, used]) @ weights.transform(documents[:, used]).T).toarray()

    def score(arrivals):
        visitors = fold.visitors[arrivals.pois]
        return fold.once(("content", arrivals.city), lambda: compare(arrivals)) * (visitors / visitors.max()) ** power

    return score


def nearby(fold, radius):
    from sklearn.metrics.pairwise import haversine_distances

    positions = np.radians(np.column_stack([fold.data["lat"], fold.data["lon"]]))

    def score(arrivals):
        stops = np.unique(arrivals.seen.indices)
        metres = fold.once(
            ("nearby", arrivals.city),
            lambda: 6_371_009 * haversine_distances(positions[stops], positions[arrivals.pois]),
        )
        nearness = arrivals.seen[:, stops] @ (1 / (1 + metres / radius)) / np.diff(arrivals.seen.indptr)[:, None]
        return fold.visitors[arrivals.pois] * nearness

    return score
