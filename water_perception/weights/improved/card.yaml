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
  int8: 0.2851
  float32: 0.2847
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.6479
    map50_95: 0.2973
    precision: 0.672
    recall: 0.6135
    false_per_image: 3.4444
  pool val:
    images: 150
    boxes: 70
    map50: 0.4831
    map50_95: 0.3049
    precision: 0.4348
    recall: 0.5714
    false_per_image: 0.3467
  river test:
    images: 45
    boxes: 789
    map50: 0.7446
    map50_95: 0.3458
    precision: 0.7526
    recall: 0.6515
    false_per_image: 3.7556
  pool test:
    images: 299
    boxes: 196
    map50: 0.8029
    map50_95: 0.4457
    precision: 0.7548
    recall: 0.801
    false_per_image: 0.1706
  canal test:
    images: 35
    boxes: 52
    map50: 0.3601
    map50_95: 0.1701
    precision: 0.3333
    recall: 0.4423
    false_per_image: 1.3143
training:
  command: water-perception train river pool pond-close pond-wide rendered --from improved --recipe skimmer
    --set muon=true --set fixed_norms=true --weight river=4 --set plain=0.4 --no-finish --set mining=0
    --learning-rate 0.0002 --minutes 52 --out i1; water-perception calibrate i1 river pool pond-close
    pond-wide rendered canal --confidence 0.25
  images:
    river: 395
    pool: 1409
    pond-close: 325
    pond-wide: 114
    rendered: 200
  from:
    model: improved of release 0.5.0
    share: 1.0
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
  minutes: 52.0
  steps: 449
  epochs: null
  whole_images: false
  image_size: 640
  crop: 256
  wide: 0.25
  plain: 0.4
  paste: 0.5
  shores: 0.22
  mining: 0.0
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
