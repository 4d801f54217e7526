"""A method for Cicerone, in NumPy: the k visitors of a city who are most like the traveller vote for its POIs."""
import csv
import json
import sys
from pathlib import Path

import numpy as np

fold = Path(sys.argv[1])
params = json.loads((fold / "params.json").read_text(encoding="utf-8"))


def read(name, *columns):
    with open(fold / name, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [np.array([row[column] for row in rows]) for column in columns]


# One entry a visit. Users and POIs become numbers.
user_ids, poi_ids, city_of = read("train.csv", "user", "poi", "city")
users, user_of = np.unique(user_ids, return_inverse=True)
pois, poi_of = np.unique(poi_ids, return_inverse=True)
numbers = {user: number for number, user in enumerate(users)}
visits_in = {city: np.flatnonzero(city_of == city) for city in set(city_of)}
lengths = np.sqrt(np.bincount(user_of))

with open(fold / "scores.csv", "w", encoding="utf-8", newline="") as file:
    out = csv.writer(file)
    out.writerow(["query", "poi", "score"])
    for query, user, city in zip(*read("queries.csv", "query", "user", "city")):
        if user not in numbers or city not in visits_in:
            continue
        traveller, visits = numbers[user], visits_in[city]
        known = np.zeros(len(pois), bool)
        known[poi_of[user_of == traveller]] = True
        cosines = np.bincount(user_of[known[poi_of]], minlength=len(users)) / lengths / lengths[traveller]

        visitors = np.setdiff1d(user_of[visits], [traveller])
        nearest = visitors[np.argsort(-cosines[visitors], kind="stable")[: params["k"]]]
        votes = np.zeros(len(users))
        votes[nearest] = cosines[nearest]
        scores = np.bincount(poi_of[visits], votes[user_of[visits]])
        # POIs with no score follow the others, the most popular first.
        out.writerows((query, pois[poi], scores[poi]) for poi in np.flatnonzero(scores))
