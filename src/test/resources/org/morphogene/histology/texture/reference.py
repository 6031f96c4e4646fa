"""Writes reference.json: the middle 33 x 33 window of a synthetic image, by scikit-image and SciPy."""
import json
import sys

import numpy as np
from scipy import ndimage, stats
from skimage.feature import graycomatrix, graycoprops, local_binary_pattern

SIDE, REACH = 33, 10
noise = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=(53, 53)), (1, 2))
image = np.clip(110 + 55 * noise / noise.std(), 1, 254).astype(np.uint8)
window = (slice(REACH, REACH + SIDE),) * 2
out = {}

values = (image[window] // 4 * 4).ravel().astype(float)
low, median, high = np.quantile(values, [0.1, 0.5, 0.9], method="inverted_cdf")
bits = lambda counts: stats.entropy(np.ravel(counts), base=2)
out.update(level=values.mean(), deviation=values.std(), skewness=stats.skew(values),
           kurtosis=stats.kurtosis(values), median=median, range=high - low,
           level_entropy=bits(np.bincount(values.astype(int))))

# Each crop holds just the pairs that start in the window.
matrix = 0
for angle, (dy, dx) in enumerate([(0, 1), (1, 1), (1, 0), (1, -1)]):
    crop = image[REACH:REACH + SIDE + dy, REACH + min(dx, 0):REACH + SIDE + max(dx, 0)] // 16
    matrix = matrix + graycomatrix(crop, [1], [angle * np.pi / 4], 16, symmetric=True)
for name in "contrast dissimilarity homogeneity ASM correlation variance entropy".split():
    out[name.lower()] = graycoprops(matrix, name)[0, 0]
out["entropy"] /= np.log(2)
p = matrix[:, :, 0, 0] / matrix.sum()
i, j = np.indices(p.shape)
for name, key in ("sum", i + j), ("difference", abs(i - j)):
    out[name + "_variance"] = (p * key**2).sum() - (p * key).sum() ** 2
    out[name + "_entropy"] = bits(np.bincount(key.ravel(), p.ravel()))
information = 2 * bits(p.sum(0)) - bits(p)
out.update(sum_average=(p * (i + j)).sum(), imc1=-information / bits(p.sum(0)),
           imc2=np.sqrt(1 - np.exp(-2 * information)))

patterns = local_binary_pattern(image, 8, 1, "uniform")[window]
out.update({f"lbp_{n}": (patterns == n).mean() for n in range(10)})

def response(kernel):
    return abs(ndimage.correlate(image.astype(float), kernel)[window]).mean()

def energy(a, b):
    kernel = np.outer(a, b) / abs(np.outer(a, b)).sum()
    return (response(kernel) + response(kernel.T)) / 2

laws = dict(l5=[1, 4, 6, 4, 1], e5=[-1, -2, 0, 2, 1], s5=[-1, 0, 2, 0, -1], r5=[1, -4, 6, -4, 1])
for n, a in enumerate(laws):
    out.update({f"laws_{a}{b}": energy(laws[a], laws[b]) for b in list(laws)[max(n, 1):]})
for side in 2, 4, 8:
    step = [0] + [-1] * (side // 2) + [1] * (side // 2)
    out[f"wavelet_{side}px_edge"] = energy(step, np.abs(step))
    out[f"wavelet_{side}px_diagonal"] = energy(step, step)

for wavelength in 4, 8:
    sigma = 0.4 * wavelength
    x = np.arange(-np.ceil(3 * sigma), np.ceil(3 * sigma) + 1)
    envelope = stats.norm.pdf(x, scale=sigma) / stats.norm.pdf(x, scale=sigma).sum()

    def wave(part):
        turns = np.exp(2j * np.pi * part * x / wavelength)
        return envelope if abs(part) < 1e-9 else envelope * (turns - (envelope * turns).sum())

    angles = np.arange(4) * np.pi / 4
    m = np.array([response(np.outer(wave(np.sin(a)), wave(np.cos(a)))) for a in angles])
    key = f"gabor_{wavelength}px_"
    out.update({key + "energy": m.mean(), key + "strongest": m.max(),
                key + "anisotropy": abs((m * np.exp(2j * angles)).sum()) / m.sum()})

runs = np.zeros((8, 8))
for line in [[0, 0, 0], [1, 1, 1], [0, 0, 0]], np.eye(3), [[0, 1, 0]] * 3, np.eye(3)[::-1]:
    for level in range(8):
        labels = ndimage.label(image // 32 == level, line)[0]
        lengths = np.minimum(np.bincount(labels.ravel()), 8)[labels[window][labels[window] > 0]]
        np.add.at(runs[level], lengths - 1, 1 / lengths)
share, size = runs / runs.sum(), np.arange(1, 9) ** 2
out.update(short_runs=share.sum(0) @ (1 / size), long_runs=share.sum(0) @ size,
           low_runs=share.sum(1) @ (1 / size), high_runs=share.sum(1) @ size,
           run_level_nonuniformity=(share.sum(1) ** 2).sum(),
           run_length_nonuniformity=(share.sum(0) ** 2).sum(),
           run_percentage=runs.sum() / 4 / SIDE**2)

json.dump(dict(side=len(image), pixels=image.ravel().tolist(), keys=list(out),
               values=[float(value) for value in out.values()]), sys.stdout, separators=(",", ":"))
