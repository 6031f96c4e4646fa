"""Writes reference.json: small point sets and their features by SciPy and shapely."""

import json
from pathlib import Path

import numpy as np
import shapely
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree
from scipy.spatial import Delaunay, Voronoi, cKDTree
from scipy.spatial.distance import pdist


def features(points, region):
    result = {}

    def summarise(key, unit, values, ratio=True):
        values = np.asarray(values, float)
        mean, sd = values.mean(), values.std()
        result[f"{key}_mean{unit}"] = mean
        result[f"{key}_sd{unit}"] = sd
        if ratio:
            result[f"{key}_min_max_ratio"] = values.min() / values.max()
        result[f"{key}_disorder"] = sd / (mean + sd) if sd else 0

    # Four far points close every cell, and own no part of the region.
    far = points.mean(0) + 4 * region.length * np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]])
    diagram = Voronoi(np.vstack([points, far]))
    cells = [
        shapely.MultiPoint(diagram.vertices[diagram.regions[i]]).convex_hull & region
        for i in diagram.point_region[: len(points)]
    ]
    result["voronoi_total_area_um2"] = sum(cell.area for cell in cells)
    summarise("voronoi_area", "_um2", [cell.area for cell in cells])
    summarise("voronoi_perimeter", "_um", [cell.length for cell in cells])
    summarise("voronoi_chord", "_um", [pdist(shapely.get_coordinates(c)).max() for c in cells])

    def sides(triangle):
        return {tuple(sorted(triangle[[i, i - 1]])) for i in range(3)}

    triangles = Delaunay(points).simplices
    edges = set().union(*map(sides, triangles))
    edges = {edge for edge in edges if region.covers(shapely.LineString(points[list(edge)]))}
    a, b = np.array(sorted(edges)).T
    lengths = np.hypot(*(points[a] - points[b]).T)
    summarise("delaunay_side", "_um", lengths)
    kept = [t for t in triangles if sides(t) <= edges]
    summarise("delaunay_area", "_um2", [shapely.Polygon(points[t]).area for t in kept])
    graph = coo_matrix((lengths, (a, b)), shape=(len(points), len(points)))
    summarise("mst_edge", "_um", minimum_spanning_tree(graph).data)

    result["density_per_mm2"] = len(points) / region.area * 1e6
    tree = cKDTree(points)
    piece = connected_components(graph, directed=False)[1]
    for k in (3, 5, 7):
        distances = tree.query(points, k + 1)[0][np.bincount(piece)[piece] > k, k]
        summarise(f"nearest_{k}", "_um", distances, ratio=False)
    for radius in (10, 20, 30, 40, 50):
        counts = tree.query_ball_point(points, radius, return_length=True) - 1
        summarise(f"within_{radius}um", "", counts, ratio=False)
    return result


def case(name, points, pieces):
    region = shapely.union_all(pieces)
    points = points.round(3)
    points = points[shapely.intersects_xy(region, *points.T)]
    rings = [ring.coords[:-1] for p in pieces for ring in (p.exterior, *p.interiors)]
    return dict(name=name, points=points.tolist(), rings=rings, features=features(points, region))


random = np.random.default_rng(1)
field = [shapely.box(0, 0, 240, 160)]
squares = [
    shapely.box(16 * x, 16 * y, 16 * x + 16, 16 * y + 16)
    for x in range(15)
    for y in range(10)
    if x != 11 and random.random() < 0.85
] + [shapely.box(400, 0, 416, 16)]
outline = shapely.Polygon(
    [(0, 20), (130, 0), (110, 70), (240, 30), (200, 160), (20, 140)],
    [[(40, 60), (80, 50), (70, 110)]],
)


def uniform(count):
    return random.random((count, 2)) * (240, 160)


cases = [
    case("uniform", uniform(120), field),
    case("few", uniform(9), field),
    case("clustered", np.repeat(uniform(5), 20, 0) + random.normal(0, 4, (100, 2)), field),
    case("tissue mask", np.vstack([uniform(140), [(403, 5), (411, 9)]]), squares),
    case("sparse in a mask", uniform(24), squares),
    case("outline with a hole", uniform(150), [outline]),
]
lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in cases)
Path(__file__).with_name("reference.json").write_text(f"[{lines}]\n")
