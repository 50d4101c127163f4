"""Which class names mean litter, and how a data set's classes fit a model's."""

from collections.abc import Sequence

DEBRIS = "debris"
LITTER = frozenset(
    {DEBRIS, "bag", "bottle", "can", "carton", "cup", "foam", "garbage", "litter", "plastic"}
    | {"rubbish", "styrofoam", "trash", "waste", "wrapper"}
)
QUALIFIERS = frozenset(
    {"aluminium", "aluminum", "drink", "floating", "food", "glass", "marine", "metal", "milk"}
    | {"paper", "pet", "tin", "water"}
)
"""Words that may come first. Any other might turn the meaning, as in "not trash"."""


def is_litter(name: str) -> bool:
    """Whether the name is one such as ``bottle``, ``Plastic-Bags`` or ``water bottle``."""
    *first, last = _plain(name).split() or [""]
    return bool({last, last.removesuffix("s")} & LITTER) and set(first) <= LITTER | QUALIFIERS


def match_class(name: str, classes: Sequence[str]) -> int | None:
    """The index of the class with this name, or else of ``debris`` if the name is a kind of litter."""
    known = [_plain(each) for each in classes]
    if _plain(name) in known:
        return known.index(_plain(name))
    return known.index(DEBRIS) if DEBRIS in known and is_litter(name) else None


def is_among(name: str, names: Sequence[str]) -> bool:
    """Whether the name is listed. ``debris`` in the list stands for every kind of litter."""
    return match_class(name, names) is not None


def merge_classes(lists: Sequence[Sequence[str]]) -> list[str]:
    """One list for several data sets.

    A set with the single class ``debris`` calls a bottle that, so beside it no other set may call a
    bottle anything else: all kinds of litter then become ``debris``.
    """
    merged = [DEBRIS] if any([_plain(name) for name in each] == [DEBRIS] for each in lists) else []
    generic = list(merged)
    for name in (name for each in lists for name in each):
        if match_class(name, generic) is None and _plain(name) not in map(_plain, merged):
            merged.append(name)
    return merged


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").split())
