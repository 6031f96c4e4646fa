"""Times scikit-learn's embeddings and ours on the same synthetic tables, and compares the results.

Run it through cohort.sh. The arguments are the command that starts Java with the class path.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy.spatial import procrustes
from sklearn import datasets, decomposition, manifold
from threadpoolctl import threadpool_limits

ROWS, COLUMNS, NEIGHBOURS = 5000, 100, 10
METHODS = os.environ.get("METHODS", "pca mds graph isomap lle").split()
PEERS = {
    "pca": decomposition.PCA(3),
    "mds": manifold.ClassicalMDS(3),
    # Its neighbours include the point itself.
    "graph": manifold.SpectralEmbedding(3, n_neighbors=NEIGHBOURS + 1, random_state=0),
    "isomap": manifold.Isomap(n_components=3, n_neighbors=NEIGHBOURS),
    "lle": manifold.LocallyLinearEmbedding(n_components=3, n_neighbors=NEIGHBOURS, random_state=0),
}


def table(name):
    random = np.random.default_rng(1)
    if name == "roll":
        latent, noise = datasets.make_swiss_roll(ROWS, random_state=1)[0], 0.02
    else:
        latent, noise = random.normal(size=(ROWS, 10)) * np.linspace(3, 1, 10), 0.3
    turn = np.linalg.qr(random.normal(size=(COLUMNS, latent.shape[1])))[0]
    return (latent @ turn.T + noise * random.normal(size=(ROWS, COLUMNS))).round(5)


def best_time(peer, rows):
    """The best of up to 20 runs, within about two seconds."""
    times = []
    while len(times) < 20 and sum(times) < 2:
        start = time.process_time()
        result = peer.fit_transform(rows)
        times.append(time.process_time() - start)
    return min(times), result


with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
    for name in ("roll", "cloud"):
        rows = table(name)
        path = Path(folder, "rows.csv")
        np.savetxt(path, rows, "%.5f", ",", header=",".join(f"c{j}" for j in range(COLUMNS)), comments="")
        driver = [*sys.argv[1:], "org.morphogene.benchmark.EmbeddingSpeed", path, folder, *METHODS]
        ours = dict(line.split() for line in subprocess.check_output(driver, text=True).splitlines())
        for method, peer in PEERS.items():
            if method not in ours or (method, name) == ("mds", "cloud"):
                continue  # The time of MDS does not depend on the values.
            seconds, expected = best_time(peer, rows)
            found = np.loadtxt(Path(folder, method + ".csv"), delimiter=",", skiprows=1)
            own = float(ours[method])
            print(
                f"{name:6}{method:7} ours {own:7.4f} s  scikit-learn {seconds:7.4f} s  {seconds / own:6.1f}x"
                f"  Procrustes disparity {procrustes(expected, found)[2]:.1e}",
                flush=True,
            )
