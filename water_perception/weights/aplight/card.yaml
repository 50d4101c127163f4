format: 2
classes:
- debris
image_size: 640
confidence: 0.25
architecture:
  base: yolov8n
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
  int8: 0.2361
  float32: 0.2323
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.6277
    map50_95: 0.2637
    precision: 0.6614
    recall: 0.6039
    false_per_image: 3.5556
  pool val:
    images: 150
    boxes: 70
    map50: 0.4993
    map50_95: 0.3573
    precision: 0.2626
    recall: 0.6714
    false_per_image: 0.88
  river test:
    images: 45
    boxes: 789
    map50: 0.7042
    map50_95: 0.3078
    precision: 0.7372
    recall: 0.6578
    false_per_image: 4.1111
  pool test:
    images: 299
    boxes: 196
    map50: 0.8494
    map50_95: 0.5331
    precision: 0.7424
    recall: 0.8673
    false_per_image: 0.1973
  canal test:
    images: 35
    boxes: 52
    map50: 0.3782
    map50_95: 0.187
    precision: 0.3488
    recall: 0.5769
    false_per_image: 1.6
training:
  command: water-perception train river pool pond rendered --arch aplight --minutes 19 --batch 64 --crop
    320 --learning-rate 0.003 --no-finish --out aplight
  images:
    river: 395
    pool: 1409
    pond: 488
    rendered: 500
  minutes: 19.0
  steps: 17467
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
- Despite the origin of its network, it has seen no labelled aquatic plant.
