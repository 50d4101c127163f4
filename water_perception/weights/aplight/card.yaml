format: 1
classes:
- debris
image_size: 640
confidence: 0.3
architecture:
  rfaconv: false
  slim_neck: false
  asff: false
  box_loss: ciou
  uib:
  - 1
  - 2
  - 3
  taps:
  - 16
  - 19
  - 19
precisions:
  int8: 0.1554
  float32: 0.1457
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.5265
    map50_95: 0.2106
    precision: 0.7011
    recall: 0.442
    false_per_image: 2.1667
  pool val:
    images: 150
    boxes: 70
    map50: 0.0633
    map50_95: 0.0256
    precision: 0.086
    recall: 0.2286
    false_per_image: 1.1333
  river test:
    images: 45
    boxes: 789
    map50: 0.6364
    map50_95: 0.2487
    precision: 0.793
    recall: 0.5146
    false_per_image: 2.3556
  pool test:
    images: 299
    boxes: 196
    map50: 0.7042
    map50_95: 0.3092
    precision: 0.5775
    recall: 0.7602
    false_per_image: 0.3645
training:
  command: water-perception train .pack/river .pack/pool .pack/pond --arch aplight --minutes 2.5 --batch
    64 --crop 320 --learning-rate 0.003 --no-finish --device cuda --out water_perception/weights/aplight
  images:
    river: 395
    pool: 1409
    pond: 488
  minutes: 2.5
  steps: 2374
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
