"""tomotopy's LDA on one thread, with fixed priors. Each line of a corpus file is a document."""

from time import process_time

import tomotopy
from peer import reply, request, timed


def fit(file, topics, sweeps):
    model = tomotopy.LDAModel(k=topics, alpha=50 / topics, eta=0.01, seed=1)
    model.optim_interval = 0
    with open(file) as lines:
        for line in lines:
            model.add_doc(line.split())
    model.train(0, workers=1)
    seconds, _ = timed(lambda: model.train(sweeps, workers=1, parallel=tomotopy.ParallelScheme.NONE), 1, process_time)
    return {"seconds": seconds, "tokens": model.num_words, "logLikelihood": model.ll_per_word}


reply([fit(**task) for task in request()])
