format: 1
classes:
- debris
image_size: 640
confidence: 0.2
architecture:
  rfaconv: true
  slim_neck: true
  asff: true
  box_loss: mpdiou
  uib: []
  taps:
  - 15
  - 18
  - 21
precisions:
  int8: 0.1858
  float32: 0.186
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.5682
    map50_95: 0.2397
    precision: 0.6108
    recall: 0.5193
    false_per_image: 3.8056
  pool val:
    images: 150
    boxes: 70
    map50: 0.0597
    map50_95: 0.0199
    precision: 0.1007
    recall: 0.2
    false_per_image: 0.8333
  river test:
    images: 45
    boxes: 789
    map50: 0.6773
    map50_95: 0.2968
    precision: 0.7006
    recall: 0.6198
    false_per_image: 4.6444
  pool test:
    images: 299
    boxes: 196
    map50: 0.4637
    map50_95: 0.1964
    precision: 0.3882
    recall: 0.5051
    false_per_image: 0.5217
training:
  command: water-perception train .pack/river .pack/pool .pack/pond --arch improved --minutes 2.5 --batch
    64 --crop 320 --learning-rate 0.003 --no-finish --device cuda --out water_perception/weights/improved
  images:
    river: 395
    pool: 1409
    pond: 488
  minutes: 2.5
  steps: 1545
  image_size: 640
  crop: 320
  batch: 64
  learning_rate: 0.003
  weight_decay: 0.05
  seed: 0
  hardware: NVIDIA H100 80GB HBM3
credits: []
licence: AGPL-3.0-only
limits: []
