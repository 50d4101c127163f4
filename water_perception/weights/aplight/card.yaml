format: 1
classes:
- debris
image_size: 640
confidence: 0.25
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
  int8: 0.236
  float32: 0.2323
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.5838
    map50_95: 0.2526
    precision: 0.663
    recall: 0.5749
    false_per_image: 3.3611
  pool val:
    images: 150
    boxes: 70
    map50: 0.5042
    map50_95: 0.3598
    precision: 0.2692
    recall: 0.7
    false_per_image: 0.8867
  river test:
    images: 45
    boxes: 789
    map50: 0.7004
    map50_95: 0.303
    precision: 0.7808
    recall: 0.6096
    false_per_image: 3.0
  pool test:
    images: 299
    boxes: 196
    map50: 0.851
    map50_95: 0.5352
    precision: 0.7391
    recall: 0.8673
    false_per_image: 0.2007
  canal test:
    images: 35
    boxes: 52
    map50: 0.3829
    map50_95: 0.1895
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
  hardware: NVIDIA H100 80GB HBM3
credits: []
licence: AGPL-3.0-only
limits: []
