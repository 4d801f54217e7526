"""scikit-learn's mean shift on each set of points."""

import numpy as np
from peer import reply, request, timed
from sklearn.cluster import MeanShift


def cluster(lat, lon, bandwidth):
    points = np.column_stack([lat, lon])
    seconds, fitted = timed(lambda: MeanShift(bandwidth=bandwidth, bin_seeding=True, cluster_all=False).fit(points))
    lat, lon = fitted.cluster_centers_.T
    return {"seconds": seconds, "lat": lat, "lon": lon, "labels": fitted.labels_}


reply([cluster(**points) for points in request()])
