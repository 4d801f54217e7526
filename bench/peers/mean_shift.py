"""scikit-learn's mean shift on each set of points."""

from time import process_time

import numpy as np
from peer import reply, request, timed
from sklearn.cluster import MeanShift


def cluster(lat, lon, bandwidth, repeats=1):
    points = np.column_stack([lat, lon])
    model = MeanShift(bandwidth=bandwidth, bin_seeding=True, cluster_all=False)
    seconds, _ = timed(lambda: model.fit(points), repeats, process_time)
    lat, lon = model.cluster_centers_.T
    return {"seconds": seconds, "lat": lat, "lon": lon, "labels": model.labels_}


reply([cluster(**points) for points in request()])
