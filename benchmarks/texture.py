"""Compares TextureBenchmark's results and CPU times with scikit-image's, on the same pixels."""
import json
import sys
import time

import numpy as np
from skimage.feature import graycomatrix, graycoprops, local_binary_pattern

REACH = 10
ANGLES = np.arange(4) * np.pi / 4
PROPERTIES = "contrast dissimilarity homogeneity ASM correlation variance entropy".split()

ours = json.load(open(sys.argv[1]))
image = np.array(ours["image"]["values"], np.uint8).reshape(-1, ours["image"]["width"])
levels = image // 16


def corners(side, step):
    starts = [range(REACH, length - REACH - side + 1, step) for length in image.shape]
    return [(y, x) for y in starts[0] for x in starts[1]]


def properties(matrices):
    """One call for all windows, which is scikit-image's fastest way."""
    stack = np.concatenate(matrices, axis=3)
    return np.array([graycoprops(stack, name)[0] for name in PROPERTIES])


def haralick(places, side):
    windows = (levels[y:y + side, x:x + side] for y, x in places)
    return properties([graycomatrix(window, [1], ANGLES, 16, symmetric=True).sum(3, keepdims=True)
                       for window in windows])


def pairs_starting_in(y, x, side):
    return sum(
        graycomatrix(levels[y:y + side + dy, x + min(dx, 0):x + side + max(dx, 0)], [1], [angle], 16,
                     symmetric=True)
        for angle, (dy, dx) in zip(ANGLES, [(0, 1), (1, 1), (1, 0), (1, -1)]))


def nanoseconds(job):
    def once():
        start = time.process_time_ns()
        job()
        return time.process_time_ns() - start
    return min(once() for _ in range(3))


theirs = properties([pairs_starting_in(y, x, 33) for y, x in corners(33, 11)])
theirs[-1] /= np.log(2)
gap = abs(np.array(ours["haralick"][:7]) - theirs) / np.maximum(abs(theirs), 1e-9)
print(f"Haralick: largest relative difference {gap.max():.1e} in {theirs.shape[1]} windows")

inner = (slice(1, -1),) * 2
differ = (local_binary_pattern(image, 8, 1, "uniform") != np.reshape(ours["patterns"], image.shape))[inner]
rise = lambda dy, dx: (np.roll(image, (-dy, -dx), (0, 1)).astype(int) - image)[inner]
tie = np.any([(rise(dy, dx) == 0) & (rise(dy, 0) + rise(0, dx) == 0)
              for dy in (-1, 1) for dx in (-1, 1)], axis=0)
print(f"LBP: {differ.sum()} of {differ.size} pixels differ, {(differ & ~tie).sum()} not at an exact tie")

print("job\tmorphogene_ns\tscikit_image_ns\tratio")
for job, own in ours["nanoseconds"].items():
    if job == "region":
        print(f"all region features, per square um\t{own:.0f}")
        continue
    if job == "lbp":
        peer = nanoseconds(lambda: local_binary_pattern(image, 8, 1, "uniform")) / image.size
    else:
        side, step = map(int, job.split()[1:])
        places = corners(side, step)
        places = places[::len(places) // 1000 + 1]
        peer = nanoseconds(lambda: haralick(places, side)) / len(places)
    print(f"{job}\t{own:.1f}\t{peer:.1f}\t{peer / own:.1f}")
