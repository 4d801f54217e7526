"""ResNet-50 in PyTorch, fed by Pillow: the features of given pixels, and the seconds from JPEG files."""

import numpy
import torch
from peer import reply, request, timed
from photo_files import read_centre_crop
from safetensors.torch import load_file
from torch.nn import functional

MEAN = torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1)
DEVIATION = torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1)
BATCH = 4


def load(file):
    """Channels-last is PyTorch's faster layout on a CPU."""
    return {
        name.removeprefix("resnet."): value.to(memory_format=torch.channels_last) if value.dim() == 4 else value
        for name, value in load_file(file).items()
    }


def layer(weights, name, x, stride=1):
    kernel = weights[f"{name}.convolution.weight"]
    norm = (weights[f"{name}.normalization.{part}"] for part in ("running_mean", "running_var", "weight", "bias"))
    return functional.batch_norm(functional.conv2d(x, kernel, None, stride, kernel.shape[-1] // 2), *norm)


@torch.inference_mode()
def features(weights, pixels):
    x = (torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255 - MEAN) / DEVIATION
    x = functional.max_pool2d(layer(weights, "embedder.embedder", x, 2).relu_(), 3, 2, 1)
    for stage, depth in enumerate((3, 4, 6, 3)):
        for index in range(depth):
            block = f"encoder.stages.{stage}.layers.{index}"
            stride = 2 if stage > 0 and index == 0 else 1
            y = layer(weights, f"{block}.layer.0", x).relu_()
            y = layer(weights, f"{block}.layer.1", y, stride).relu_()
            y = layer(weights, f"{block}.layer.2", y)
            x = y.add_(layer(weights, f"{block}.shortcut", x, stride) if index == 0 else x).relu_()
    return x.mean((2, 3)).numpy()


def from_files(weights, files, draft=True):
    batches = (files[first : first + BATCH] for first in range(0, len(files), BATCH))
    return [features(weights, numpy.stack([read_centre_crop(file, draft) for file in batch])) for batch in batches]


if __name__ == "__main__":
    torch.set_num_threads(1)
    asked = request()
    model = load(asked["weights"])
    reply(
        {
            "features": numpy.concatenate([features(model, pixels[None]) for pixels in asked["pixels"].reshape(-1, 224, 224, 3)]),
            "small": timed(lambda: from_files(model, asked["small"]), 2)[0],
            "large": timed(lambda: from_files(model, asked["large"]), 2)[0],
            "largeInFull": timed(lambda: from_files(model, asked["large"], draft=False), 2)[0],
        }
    )
