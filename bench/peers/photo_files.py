"""Reads photos with OpenCV and Pillow. With `draft`, their quickest way, a large JPEG shrinks while it is decoded."""

from PIL import Image


def read_grey(file, side, draft=True):
    import cv2

    modes = {8: cv2.IMREAD_REDUCED_GRAYSCALE_8, 4: cv2.IMREAD_REDUCED_GRAYSCALE_4, 2: cv2.IMREAD_REDUCED_GRAYSCALE_2}
    with Image.open(file) as header:
        longest = max(header.size)
    image = cv2.imread(file, next((modes[by] for by in modes if draft and longest / by >= side), cv2.IMREAD_GRAYSCALE))
    scale = side / max(image.shape)
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA) if scale < 1 else image


def read_centre_crop(file, draft=True):
    with Image.open(file) as image:
        if draft:
            image.draft("RGB", (256, 256))
        side = min(image.size) * 224 / 256
        left, top = (image.width - side) / 2, (image.height - side) / 2
        return image.convert("RGB").resize((224, 224), Image.BICUBIC, (left, top, left + side, top + side))
