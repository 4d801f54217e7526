"""mlpack's mean shift. It seeds from the corners of grid cells, and of two close modes keeps the first found."""

from time import process_time

import mlpack
import numpy as np
from peer import reply, request, timed


def modes_of(points, bandwidth):
    """The modes, and each point's nearest, or -1 where none lies within the bandwidth."""
    found = mlpack.mean_shift(input_=points, radius=bandwidth, max_iterations=300, labels_only=True, copy_all_inputs=True)
    modes, labels = found["centroid"], found["output"][:, 0].astype(int)
    return modes, np.where(np.linalg.norm(points - modes[labels], axis=1) <= bandwidth, labels, -1)


def cluster(lat, lon, bandwidth, repeats):
    points = np.column_stack([lat, lon])
    seconds, (modes, labels) = timed(lambda: modes_of(points, bandwidth), repeats, process_time)
    return {"seconds": seconds, "lat": modes[:, 0], "lon": modes[:, 1], "labels": labels}


if __name__ == "__main__":
    reply([cluster(**points) for points in request()])
