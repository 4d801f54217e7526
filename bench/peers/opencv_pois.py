"""From photos to merged POIs with OpenCV and scikit-learn, by the same steps and settings as Cicerone."""

from concurrent.futures import ThreadPoolExecutor
from time import process_time

import cv2
import numpy
from opencv_sift import root_sift
from peer import reply, request, timed
from photo_files import read_grey
from sklearn.cluster import KMeans, MeanShift
from sklearn.metrics import pairwise_distances
from sklearn.preprocessing import normalize

asked = request()
params = asked["params"]
cv2.setNumThreads(1)


def describe(file, draft):
    return root_sift(read_grey(file, asked["side"], draft), asked["most"])[1]


def name_words(descriptors, members, share, words, first=0):
    """Hierarchical k-means. Writes each member's word, and gives the next free one."""
    if share < 2:
        words[members] = first
        return first + 1
    branches = min(10, share, len(members))
    model = KMeans(branches, n_init=1, max_iter=4, random_state=0).fit(descriptors[members[:400]])
    labels = model.predict(descriptors[members]) if len(members) > 400 else model.labels_
    for group in (members[labels == label] for label in range(branches)):
        first = name_words(descriptors, group, round(share * len(group) / len(members)), words, first)
    return first


def merge(centres, histograms, sizes):
    far = numpy.triu(pairwise_distances(centres) > params["mergeLimit"])
    threshold = numpy.percentile(pairwise_distances(histograms)[far], params["nuV"])
    unassigned, pois = list(numpy.random.default_rng(0).permutation(len(centres))), []
    while unassigned:
        poi, rejections = [unassigned.pop()], 0
        untried = list(unassigned)
        while untried and rejections <= params["nuT"]:
            gaps = numpy.linalg.norm(centres[untried] - numpy.average(centres[poi], 0, sizes[poi]), axis=1)
            if gaps.min() > params["mergeLimit"]:
                break
            cluster = untried.pop(gaps.argmin())
            look = sizes[poi] @ histograms[poi]
            if numpy.linalg.norm(look / numpy.linalg.norm(look) - histograms[cluster]) < threshold:
                poi.append(cluster)
                unassigned.remove(cluster)
            else:
                rejections += 1
        pois.append(poi)
    return pois


def find_pois(photos, draft):
    positions = [[photo["lat"], photo["lon"]] for photo in photos]
    modes = MeanShift(bandwidth=params["bandwidth"], bin_seeding=True, cluster_all=False).fit(positions)
    with ThreadPoolExecutor(asked["threads"]) as pool:
        features = list(pool.map(lambda photo: describe(photo["file"], draft), photos))
    descriptors = numpy.concatenate(features)
    words = numpy.zeros(len(descriptors), int)
    size = name_words(descriptors, numpy.random.default_rng(0).permutation(len(words)), len(words) // 16, words)
    ends = numpy.cumsum([len(each) for each in features])[:-1]
    counts = numpy.stack([numpy.bincount(each, minlength=size) for each in numpy.split(words, ends)])
    rows = normalize(numpy.sqrt(counts) * (numpy.log((1 + len(photos)) / (1 + (counts > 0).sum(0))) + 1))
    members = modes.labels_ == numpy.arange(len(modes.cluster_centers_))[:, None]
    looks = normalize(members @ rows)
    return merge(modes.cluster_centers_, normalize(looks - looks.sum(0) / (len(looks) + 1)), members.sum(1))


runs = [timed(lambda: find_pois(asked["photos"], draft), 1, process_time) for draft in asked["drafts"]]
reply({"seconds": [seconds for seconds, _ in runs], "pois": len(runs[0][1])})
