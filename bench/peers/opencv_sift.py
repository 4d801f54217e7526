"""OpenCV's SIFT with its defaults, on one thread: on pixels in memory, and from JPEG files."""

import base64

import cv2
import numpy
from peer import reply, request, timed
from photo_files import read_grey

cv2.setNumThreads(1)
asked = request()
detector = cv2.SIFT_create()
images = [image["pixels"].reshape(image["height"], image["width"]) for image in asked["images"]]
seconds, found = timed(lambda: [detector.detectAndCompute(image, None) for image in images], 2)

capped = cv2.SIFT_create(asked["most"])
reply(
    {
        "seconds": seconds,
        "features": [
            {
                "positions": [value for point in points for value in point.pt],
                "descriptors": base64.b64encode(descriptors.astype(numpy.uint8)).decode(),
            }
            for points, descriptors in found
        ],
        "fromFiles": {
            size: timed(lambda: [capped.detectAndCompute(read_grey(file, asked["side"]), None) for file in files], 2)[0]
            for size, files in asked["files"].items()
        },
    }
)
