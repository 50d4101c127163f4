"""Which changes to YOLOv8n a network has. Plain data, so that cards can be read without torch."""

from dataclasses import dataclass, replace

from water_perception.errors import ModelError

STOCK_TAPS = (15, 18, 21)
NECK_BLOCKS = (12, 15, 18, 21)
"""The layers of the neck's four C2f blocks, which the APlight paper numbers 1 to 4."""
BASES = (
    "skimmer",
    "yolov8n",
    "yolov8s",
    "yolov3-tiny",
    "yolov5n",
    "yolov5s",
    "yolov6n",
    "yolov10n",
    "yolo11n",
    "yolo26n",
)
"""Ours, and stock Ultralytics networks. The papers' changes fit yolov8n alone."""
BOX_LOSSES = ("ciou", "diou", "giou", "eiou", "wiou", "mpdiou")


@dataclass(frozen=True, kw_only=True)
class Architecture:
    """Each change from the two papers is one switch; all off is YOLOv8n."""

    base: str = "yolov8n"
    rfaconv: bool = False
    slim_neck: bool = False
    asff: bool = False
    box_loss: str = "ciou"
    uib: tuple[int, ...] = ()
    """The neck blocks, 1 to 4, that are C2f-UIB."""
    taps: tuple[int, ...] = STOCK_TAPS
    """The three layers that feed the head. Faster Detect is 16, 19, 19."""

    def __post_init__(self) -> None:
        if self.base not in BASES or self.box_loss not in BOX_LOSSES:
            raise ModelError(
                f"unknown network {self.base}+{self.box_loss}: upgrade water_perception"
            )
        if self.base != "yolov8n" and self._changes():
            raise ModelError(
                f"{self._changes()[0]} is a change to yolov8n: {self.base} takes only a loss"
            )
        if not set(self.uib) <= {1, 2, 3, 4}:
            raise ModelError(f"uib={self.uib} is out of range: the neck's blocks are 1 to 4")
        if len(self.taps) != 3 or not all(15 <= tap <= 21 for tap in self.taps):
            raise ModelError(f"taps={self.taps} must name three layers from 15 to 21")
        if self.uib and self.slim_neck:
            raise ModelError("uib and slim_neck replace the same blocks: choose one")
        if self.asff and (self.uib or self.taps != STOCK_TAPS):
            raise ModelError("asff has a four-level neck and head of its own: drop uib and taps")

    @property
    def name(self) -> str:
        """One text that ``parse`` reads back, however the network was first named."""
        known = (name for name, each in ARCHITECTURES.items() if each == self)
        loss = [self.box_loss] * (self.box_loss != "ciou")
        return next(known, "+".join([self.base, *self._changes(), *loss]))

    def _changes(self) -> list[str]:
        lists = {"uib": self.uib, "taps": () if self.taps == STOCK_TAPS else self.taps}
        return [
            *(name for name in ("rfaconv", "asff", "slim_neck") if getattr(self, name)),
            *(f"{name}={','.join(map(str, each))}" for name, each in lists.items() if each),
        ]

    @property
    def counted_fused(self) -> bool:
        """Whether its paper counts GFLOPs with batch norm folded in. APlight's does not."""
        return not self.uib and self.taps == STOCK_TAPS

    @classmethod
    def parse(cls, text: str) -> "Architecture":
        """Read a name with optional switches, such as ``yolov8n+asff`` or ``aplight+uib=3,4``."""
        name, *switches = text.split("+")
        if name not in ARCHITECTURES:
            raise ModelError(f"unknown architecture {name!r}: use {', '.join(ARCHITECTURES)}")
        changes = {}
        for switch in switches:
            key, _, value = switch.partition("=")
            numbers = value.split(",")
            if switch in SWITCHES:
                changes.update(SWITCHES[switch])
            elif key in ("uib", "taps") and all(number.isdecimal() for number in numbers):
                changes[key] = tuple(map(int, numbers))
            else:
                known = ", ".join([*SWITCHES, "uib=N,N", "taps=N,N,N"])
                raise ModelError(f"unknown switch {switch!r}: use {known}")
        return replace(ARCHITECTURES[name], **changes)


SWITCHES: dict[str, dict] = {
    "rfaconv": {"rfaconv": True},
    "slim_neck": {"slim_neck": True},
    "asff": {"asff": True},
    "uib": {"uib": (1, 2, 3)},
    "faster_detect": {"taps": (16, 19, 19)},
    **{loss: {"box_loss": loss} for loss in BOX_LOSSES},
}

ARCHITECTURES = {
    "improved": Architecture(rfaconv=True, slim_neck=True, asff=True, box_loss="mpdiou"),
    "aplight": Architecture(uib=(1, 2, 3), taps=(16, 19, 19)),
    **{base: Architecture(base=base) for base in BASES},
}
