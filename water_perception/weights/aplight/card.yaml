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
  int8: 0.2835
  float32: 0.2804
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.6485
    map50_95: 0.267
    precision: 0.6684
    recall: 0.6232
    false_per_image: 3.5556
  pool val:
    images: 150
    boxes: 70
    map50: 0.581
    map50_95: 0.4029
    precision: 0.4231
    recall: 0.6286
    false_per_image: 0.4
  river test:
    images: 45
    boxes: 789
    map50: 0.7055
    map50_95: 0.3027
    precision: 0.7362
    recall: 0.6578
    false_per_image: 4.1333
  pool test:
    images: 299
    boxes: 196
    map50: 0.847
    map50_95: 0.531
    precision: 0.8144
    recall: 0.8061
    false_per_image: 0.1204
  canal test:
    images: 35
    boxes: 52
    map50: 0.4071
    map50_95: 0.1863
    precision: 0.4167
    recall: 0.5769
    false_per_image: 1.2
training:
  command: water-perception train river pool pond-close pond-wide rendered --from aplight --recipe skimmer
    --set muon=true --set fixed_norms=true --weight river=4 --set plain=0.4 --no-finish --learning-rate
    0.0002 --steps 1000 --out a1; water-perception calibrate a1 river pool pond-close pond-wide rendered
    canal --confidence 0.25
  images:
    river: 395
    pool: 1409
    pond-close: 325
    pond-wide: 114
    rendered: 200
  from:
    model: aplight of release 0.5.0
    share: 1.0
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
  minutes: 38.2
  steps: 1000
  epochs: null
  whole_images: false
  image_size: 640
  crop: 256
  wide: 0.25
  plain: 0.4
  paste: 0.5
  shores: 0.22
  mining: 0.15
  mosaic: 0.0
  small_boxes: true
  batch: 16
  accumulate_to: 1
  sgd: false
  muon: true
  learning_rate: 0.0002
  backbone_rate: 0.3
  frozen: 2
  fixed_norms: true
  anchor: 4.0
  imagenet: 0.0
  distil: 0.0
  final_rate: 0.02
  warm_up: 0.03
  momentum: 0.9
  weight_decay: 0.05
  seed: 0
  hardware: One core of an AMD EPYC, shared for part of the time
  data: 'Train splits. pond-close is pond''s images named IMG*, and pond-wide its others, both without
    the 49 that show litter and have no box. ''rendered'' is from: water-perception simulate rendered
    --training-images 200'
credits:
- 'river: The Ocean Cleanup, 2020, github.com/colinvanlieshout/riverplasticdetection (GPL-3.0)'
- 'pool, pond and, for scoring only, canal: Turing Data v7 and v5, universe.roboflow.com/cleaningoceanplasticsmqp/turing-data
  (CC BY 4.0)'
licence: AGPL-3.0-only
limits:
- Its real training images are of one river from bridges, one indoor pool, and ponds from close by and
  from the bank, all in good light. None is from a boat outdoors; canal shows how it does there.
- It has one class, and was not trained to tell litter from birds, buoys, people or plants.
- Despite the origin of its network, it has seen no labelled aquatic plant.
