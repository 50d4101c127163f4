format: 1
classes:
- debris
image_size: 640
confidence: 0.25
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
  int8: 0.2375
  float32: 0.2463
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.5668
    map50_95: 0.2637
    precision: 0.6148
    recall: 0.5435
    false_per_image: 3.9167
  pool val:
    images: 150
    boxes: 70
    map50: 0.4274
    map50_95: 0.2617
    precision: 0.2887
    recall: 0.5857
    false_per_image: 0.6733
  river test:
    images: 45
    boxes: 789
    map50: 0.7349
    map50_95: 0.3319
    precision: 0.7695
    recall: 0.6261
    false_per_image: 3.2889
  pool test:
    images: 299
    boxes: 196
    map50: 0.7858
    map50_95: 0.4331
    precision: 0.6812
    recall: 0.7959
    false_per_image: 0.2441
  canal test:
    images: 35
    boxes: 52
    map50: 0.3877
    map50_95: 0.1892
    precision: 0.3614
    recall: 0.5769
    false_per_image: 1.5143
training:
  command: water-perception train river pool pond rendered --arch improved --minutes 19 --batch 64 --crop
    320 --learning-rate 0.003 --no-finish --out improved
  images:
    river: 395
    pool: 1409
    pond: 488
    rendered: 500
  minutes: 19.0
  steps: 11556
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
