"""Arithmetic on stacks of small matrices, where closed forms are ten times as fast as LAPACK."""

import numpy as np


def inverse(matrices: np.ndarray) -> np.ndarray:
    """Of symmetric matrices."""
    if matrices.shape[1] != 2:
        return np.linalg.inv(matrices)
    entries = matrices.reshape(-1, 4)[:, ::-1] * [1, -1, -1, 1]
    return (entries / determinant(matrices)[:, None]).reshape(-1, 2, 2)


def determinant(matrices: np.ndarray) -> np.ndarray:
    return matrices[:, 0, 0] * matrices[:, 1, 1] - matrices[:, 0, 1] * matrices[:, 1, 0]


def mahalanobis(cov: np.ndarray, offset: np.ndarray) -> np.ndarray:
    """Squared, in two dimensions."""
    x, y = offset.T
    return (cov[:, 1, 1] * x * x - 2 * cov[:, 0, 1] * x * y + cov[:, 0, 0] * y * y) / determinant(
        cov
    )


def widest(cov: np.ndarray) -> np.ndarray:
    """The standard deviation along the longer axis of each leading 2x2 block."""
    a, b, d = cov[:, 0, 0], cov[:, 0, 1], cov[:, 1, 1]
    return np.sqrt((a + d) / 2 + np.sqrt((a - d) ** 2 / 4 + b * b))


def apply(matrices: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return np.einsum("nij,nj->ni", matrices, vectors)


def transposed(matrices: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(matrices.transpose(0, 2, 1))


def squared(roots: np.ndarray) -> np.ndarray:
    """Each matrix times its transpose."""
    if roots.shape[1] != 2:
        return roots @ roots.transpose(0, 2, 1)
    result, x, y = np.empty((len(roots), 2, 2)), roots[:, 0], roots[:, 1]
    result[:, 0, 0], result[:, 1, 1] = dots(x, x), dots(y, y)
    result[:, 0, 1] = result[:, 1, 0] = dots(x, y)
    return result


def dots(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.einsum("nk,nk->n", first, second)


def times(matrices: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Each matrix times the same one, as a single product."""
    rows = matrices.reshape(-1, len(matrix)) @ matrix.astype(matrices.dtype, copy=False)
    return rows.reshape(*matrices.shape[:-1], matrix.shape[1])


def sandwiched(matrix: np.ndarray, cov: np.ndarray) -> np.ndarray:
    """The covariances after a linear map."""
    return times(transposed(times(cov, matrix.T)), matrix.T)
