format: 2
classes:
- debris
image_size: 640
confidence: 0.25
architecture:
  base: yolov8n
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
  int8: 0.2401
  float32: 0.2463
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.6144
    map50_95: 0.2892
    precision: 0.6272
    recall: 0.5894
    false_per_image: 4.0278
  pool val:
    images: 150
    boxes: 70
    map50: 0.4358
    map50_95: 0.2765
    precision: 0.2808
    recall: 0.5857
    false_per_image: 0.7
  river test:
    images: 45
    boxes: 789
    map50: 0.7369
    map50_95: 0.3423
    precision: 0.7284
    recall: 0.673
    false_per_image: 4.4
  pool test:
    images: 299
    boxes: 196
    map50: 0.7925
    map50_95: 0.4319
    precision: 0.6723
    recall: 0.8061
    false_per_image: 0.2575
  canal test:
    images: 35
    boxes: 52
    map50: 0.395
    map50_95: 0.1925
    precision: 0.3704
    recall: 0.5769
    false_per_image: 1.4571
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
  hardware: NVIDIA H100 80GB HBM3, shared with one other run
  data: 'Train splits, scaled to at most 960 pixels and stored as WebP. ''rendered'' is from: water-perception
    simulate rendered --training-images 500'
credits:
- 'river: The Ocean Cleanup, 2020, github.com/colinvanlieshout/riverplasticdetection (GPL-3.0)'
- 'pool, pond and, for scoring only, canal: Turing Data v7 and v5, universe.roboflow.com/cleaningoceanplasticsmqp/turing-data
  (CC BY 4.0)'
licence: AGPL-3.0-only
limits:
- Its real training images are of one river from bridges, one indoor pool and pond close-ups, all in good
  light. None is from a boat outdoors; canal shows how it does there.
- It has one class, and was not trained to tell litter from birds, buoys, people or plants.
