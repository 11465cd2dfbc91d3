"""Plane geometry on complex numbers. A line is a pair of places."""

from itertools import pairwise


def distance(at, line):
    start, end = line
    along = ((at - start) / (end - start)).real if end != start else 0
    return abs(start + min(max(along, 0), 1) * (end - start) - at)


def gap(one, other):
    if _parts(one, other) and _parts(other, one):
        return 0
    return min(*(distance(at, other) for at in one), *(distance(at, one) for at in other))


def sides(corners):
    return list(pairwise([*corners, corners[0]]))


def inside(at, corners):
    crossings = [
        start.real + (at.imag - start.imag) * (end - start).real / (end - start).imag
        for start, end in sides(corners)
        if (start.imag > at.imag) != (end.imag > at.imag)
    ]
    return sum(x > at.real for x in crossings) % 2 == 1


def _parts(line, places):
    start, end = line
    one, other = (((at - start) * (end - start).conjugate()).imag for at in places)
    return one * other < 0
