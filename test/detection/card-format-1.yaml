format: 1
classes: [hyacinth, "no"]
image_size: 512
confidence: 0.35
architecture: {rfaconv: false, slim_neck: false, asff: false, box_loss: ciou, uib: [1, 2, 3], taps: [16, 19, 19]}
precisions: {int8: 0.3, float32: 0.31}
scores:
  runtime: OpenVINO int8 on the CPU
  lake val: {images: 10, boxes: 20, map50: 0.6, map50_95: 0.3, precision: 0.7, recall: 0.5, false_per_image: 0.4}
training: {command: water-perception train lake --arch aplight, images: {lake: 90}, steps: 500}
credits: [A survey of a lake]
licence: AGPL-3.0-only
limits: [Daylight only]
