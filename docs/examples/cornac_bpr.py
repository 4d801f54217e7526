"""A method for Cicerone, around Cornac's BPR. Any of Cornac's models can take its place."""
import csv
import json
import sys
from collections import defaultdict
from pathlib import Path

import cornac
import numpy as np

fold = Path(sys.argv[1])
params = json.loads((fold / "params.json").read_text(encoding="utf-8"))


def read(name):
    with open(fold / name, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


visits = read("train.csv")
data = cornac.data.Dataset.from_uir([(row["user"], row["poi"], 1.0) for row in visits], seed=params["seed"])
model = cornac.models.BPR(**params).fit(data)

pois_in = defaultdict(list)
for poi, city in {row["poi"]: row["city"] for row in visits}.items():
    pois_in[city].append(poi)

with open(fold / "scores.csv", "w", encoding="utf-8", newline="") as file:
    out = csv.writer(file)
    out.writerow(["query", "poi", "score"])
    for row in read("queries.csv"):
        if row["user"] not in data.uid_map:
            continue
        pois = pois_in[row["city"]]
        scores = model.score(data.uid_map[row["user"]])[[data.iid_map[poi] for poi in pois]]
        out.writerows((row["query"], pois[at], scores[at]) for at in np.argsort(-scores)[:1000])
