"""Import this first. It lets NumPy's OpenBLAS choose its kernels for this processor, whatever the environment pins,
and has older copies in other packages, which may not know the processor, use the same ones."""

import os

os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)

import numpy  # noqa: E402, F401
from threadpoolctl import threadpool_info  # noqa: E402


def kernels():
    return sorted({pool["architecture"] for pool in threadpool_info() if pool["internal_api"] == "openblas"})


for name in kernels():
    os.environ["OPENBLAS_CORETYPE"] = name
