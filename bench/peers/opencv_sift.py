"""OpenCV's SIFT at Cicerone's settings, on one thread: on pixels in memory, and from JPEG files."""

import base64
from time import process_time

import cv2
import numpy
from peer import reply, request, timed
from photo_files import read_grey


def root_sift(image, most=0):
    """Keypoints, and square-rooted descriptors of unit length."""
    points, descriptors = cv2.SIFT_create(most, contrastThreshold=0.035).detectAndCompute(image, None)
    return points, numpy.sqrt(descriptors / descriptors.sum(1, keepdims=True))


def from_files(files, side, most, repeats):
    seconds, found = timed(lambda: [root_sift(read_grey(file, side), most) for file in files], repeats, process_time)
    return {"seconds": seconds, "features": sum(len(points) for points, _ in found)}


def measure(images, files, side, most, repeats):
    pixels = [image["pixels"].reshape(image["height"], image["width"]) for image in images]
    seconds, found = timed(lambda: [root_sift(image) for image in pixels], repeats, process_time)
    return {
        "seconds": seconds,
        "features": [
            {
                "positions": [value for point in points for value in point.pt],
                "descriptors": base64.b64encode((512 * descriptors).round().clip(0, 255).astype(numpy.uint8)).decode(),
            }
            for points, descriptors in found
        ],
        "fromFiles": {size: from_files(each, side, most, repeats) for size, each in files.items()},
    }


if __name__ == "__main__":
    cv2.setNumThreads(1)
    reply(measure(**request()))
