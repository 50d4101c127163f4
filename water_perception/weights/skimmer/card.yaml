format: 2
classes:
- debris
image_size: 640
confidence: 0.25
architecture:
  base: skimmer
  rfaconv: false
  slim_neck: false
  asff: false
  box_loss: ciou
  uib: []
  taps:
  - 15
  - 18
  - 21
precisions:
  int8: 0.2518
  float32: 0.2512
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.5419
    map50_95: 0.2203
    precision: 0.5994
    recall: 0.5169
    false_per_image: 3.9722
  pool val:
    images: 150
    boxes: 70
    map50: 0.6534
    map50_95: 0.4064
    precision: 0.5641
    recall: 0.6286
    false_per_image: 0.2267
  river test:
    images: 45
    boxes: 789
    map50: 0.652
    map50_95: 0.2641
    precision: 0.747
    recall: 0.5615
    false_per_image: 3.3333
  pool test:
    images: 299
    boxes: 196
    map50: 0.815
    map50_95: 0.4157
    precision: 0.7477
    recall: 0.8469
    false_per_image: 0.1873
  canal test:
    images: 35
    boxes: 52
    map50: 0.326
    map50_95: 0.1458
    precision: 0.2883
    recall: 0.6154
    false_per_image: 2.2571
training:
  command: water-perception train river pool pond-close pond-wide rendered --from imagenet --minutes 61
    --no-finish --out skimmer
  images:
    river: 395
    pool: 1409
    pond-close: 325
    pond-wide: 114
    rendered: 200
  from:
    model: mobilenetv4_conv_small.e2400_r224_in1k
  minutes: 61.0
  steps: 5534
  epochs: null
  whole_images: false
  image_size: 640
  crop: 256
  paste: 0.5
  mosaic: 0.0
  small_boxes: true
  batch: 16
  accumulate_to: 1
  sgd: false
  learning_rate: 0.002
  backbone_rate: 0.15
  frozen: 2
  final_rate: 0.02
  warm_up: 0.03
  momentum: 0.9
  weight_decay: 0.05
  seed: 0
  hardware: One core of an AMD EPYC
  data: 'Train splits. pond-close is pond''s images named IMG*, and pond-wide its others, both without
    the 49 that show litter and have no box. ''rendered'' is from: water-perception simulate rendered
    --training-images 200'
credits:
- 'river: The Ocean Cleanup, 2020, github.com/colinvanlieshout/riverplasticdetection (GPL-3.0)'
- 'pool, pond and, for scoring only, canal: Turing Data v7 and v5, universe.roboflow.com/cleaningoceanplasticsmqp/turing-data
  (CC BY 4.0)'
- 'backbone: timm''s mobilenetv4_conv_small.e2400_r224_in1k, trained on ImageNet-1k (Apache-2.0)'
licence: AGPL-3.0-only
limits:
- Its real training images are of one river from bridges, one indoor pool and pond close-ups, all in good
  light. None is from a boat outdoors; canal shows how it does there.
- It has one class, and was not trained to tell litter from birds, buoys, people or plants.
- On canal it draws more false boxes than improved does.
