"""Writes test/fixtures/measures.json: seeded rankings, and what ranx scores each of them."""
import json
import random
from pathlib import Path

from ranx import Qrels, Run, evaluate

NAMES = {"ap": "map", "ap@5": "map@5", "ndcg": "ndcg", "ndcg@10": "ndcg@10", "precision@5": "precision@5",
         "precision@30": "precision@30", "recall@10": "recall@10", "mrr": "mrr", "mrr@3": "mrr@3"}

draw = random.Random(1)
cases = {
    f"q{query:02}": {"ranking": draw.sample(range(30), draw.randint(1, 25)),
                     "visited": draw.sample(range(30), draw.randint(1, 14))}
    for query in range(24)
}
qrels = Qrels({query: {str(poi): 1 for poi in case["visited"]} for query, case in cases.items()})
run = Run({query: {str(poi): 100.0 - rank for rank, poi in enumerate(case["ranking"])}
           for query, case in cases.items()})
evaluate(qrels, run, list(NAMES.values()))
for query, case in cases.items():
    case["scores"] = {ours: round(float(run.scores[theirs][query]), 12) for ours, theirs in NAMES.items()}
(Path(__file__).parents[2] / "test/fixtures/measures.json").write_text(json.dumps(list(cases.values())))
