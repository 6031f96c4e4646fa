"""Writes reference.csv: a synthetic rolled sheet and scikit-learn's embeddings of it.

The first 100 rows are fitted, and the last 10 are placed afterwards (not by SpectralEmbedding).
"""

import numpy as np
from sklearn import datasets, decomposition, manifold

rows = datasets.make_s_curve(110, noise=0.05, random_state=1)[0].round(4)
columns = dict(zip(("x", "y", "z"), rows.T))
for name, peer in {
    "pca": decomposition.PCA(2),
    "mds": manifold.ClassicalMDS(2),
    "graph": manifold.SpectralEmbedding(2, n_neighbors=9, random_state=0),
    "isomap": manifold.Isomap(n_components=2, n_neighbors=8),
    "lle": manifold.LocallyLinearEmbedding(n_components=2, n_neighbors=8),
}.items():
    fitted = peer.fit_transform(rows[:100])
    placed = peer.transform(rows[100:]) if hasattr(peer, "transform") else np.full((10, 2), np.nan)
    columns[name + "1"], columns[name + "2"] = np.vstack([fitted, placed]).T
np.savetxt(
    "reference.csv", np.column_stack(list(columns.values())), "%.5g", ",", header=",".join(columns), comments=""
)
