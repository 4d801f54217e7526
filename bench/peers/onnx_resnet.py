"""Each ResNet-50 graph on ONNX Runtime, on one thread, from JPEG files read by Pillow."""

import os
from time import process_time

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy
import onnxruntime
from peer import reply, request, timed
from photo_files import read_centre_crop

MEAN = numpy.float32([0.485, 0.456, 0.406]).reshape(3, 1, 1)
DEVIATION = numpy.float32([0.229, 0.224, 0.225]).reshape(3, 1, 1)


def vector_of(session, file):
    pixels = numpy.asarray(read_centre_crop(file)).transpose(2, 0, 1).astype(numpy.float32, order="C")
    return session.run(["features"], {"pixels": ((pixels / 255 - MEAN) / DEVIATION)[None]})[0].ravel()


def measure(model, files, repeats):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    seconds, vectors = timed(lambda: [vector_of(session, file) for file in files], repeats, process_time)
    return {"seconds": seconds, "vectors": vectors}


asked = request()
reply({name: measure(model, asked["files"], asked["repeats"]) for name, model in asked["models"].items()})
