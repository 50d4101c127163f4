format: 2
classes:
- debris
image_size: 640
confidence: 0.5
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
  int8: 0.2963
  float32: 0.2998
scores:
  runtime: OpenVINO int8 on the CPU
  river val:
    images: 36
    boxes: 414
    map50: 0.6391
    map50_95: 0.275
    precision: 0.8415
    recall: 0.372
    false_per_image: 0.8056
  pool val:
    images: 150
    boxes: 70
    map50: 0.7311
    map50_95: 0.4118
    precision: 0.9688
    recall: 0.4429
    false_per_image: 0.0067
  river test:
    images: 45
    boxes: 789
    map50: 0.7029
    map50_95: 0.3042
    precision: 0.8994
    recall: 0.3739
    false_per_image: 0.7333
  pool test:
    images: 299
    boxes: 196
    map50: 0.8671
    map50_95: 0.4814
    precision: 0.9464
    recall: 0.5408
    false_per_image: 0.0201
  canal test:
    images: 35
    boxes: 52
    map50: 0.4828
    map50_95: 0.2101
    precision: 0.6562
    recall: 0.4038
    false_per_image: 0.3143
training:
  command: water-perception train river pool pond-close pond-wide rendered --from skimmer --recipe skimmer
    --set muon=true --set fixed_norms=true --weight river=4 --set plain=0.4 --no-finish --weight pool=1.5
    --set shores=0.35 --set backbone_rate=0.15 --learning-rate 0.001 --minutes 100 --seed 22 --out s1;
    water-perception calibrate s1 river pool pond-close pond-wide rendered canal --confidence 0.5
  images:
    river: 395
    pool: 1409
    pond-close: 325
    pond-wide: 114
    rendered: 200
  from:
    model: skimmer of release 0.5.0
    share: 1.0
    command: water-perception blend r0 r1 former --out three; water-perception calibrate three river pool
      pond-close pond-wide rendered canal --confidence 0.45
    note: former is the skimmer of release 0.4.0, from which r0 and r1 were trained. The threshold keeps
      about former's recall on the river's validation split.
    blend:
    - model: r0
      command: water-perception train river pool pond-close pond-wide rendered --from skimmer --recipe
        skimmer --weight river=2 --set muon=true --set fixed_norms=true --set backbone_rate=0.15 --learning-rate
        0.0015 --steps 7000 --seed 7 --no-finish --out r0
      images:
        river: 395
        pool: 1409
        pond-close: 325
        pond-wide: 114
        rendered: 200
      from:
        model: former
        share: 1.0
      minutes: 51.7
      steps: 7000
      epochs: null
      whole_images: false
      image_size: 640
      crop: 256
      wide: 0.25
      paste: 0.5
      shores: 0.22
      mining: 0.15
      mosaic: 0.0
      small_boxes: true
      batch: 16
      accumulate_to: 1
      sgd: false
      muon: true
      learning_rate: 0.0015
      backbone_rate: 0.15
      frozen: 2
      fixed_norms: true
      anchor: 4.0
      imagenet: 0.0
      distil: 0.0
      final_rate: 0.02
      warm_up: 0.03
      momentum: 0.9
      weight_decay: 0.05
      seed: 7
      hardware: One core of an AMD EPYC, shared for part of the time
      data: Train splits, as in the stages before, with 200 rendered images.
    - model: r1
      command: water-perception train river pool pond-close pond-wide rendered --from skimmer --recipe
        skimmer --weight river=2 --set muon=true --set fixed_norms=true --set backbone_rate=0.15 --learning-rate
        0.0015 --steps 7000 --seed 8 --no-finish --out r1
      images:
        river: 395
        pool: 1409
        pond-close: 325
        pond-wide: 114
        rendered: 200
      from:
        model: former
        share: 1.0
      minutes: 53.0
      steps: 7000
      epochs: null
      whole_images: false
      image_size: 640
      crop: 256
      wide: 0.25
      paste: 0.5
      shores: 0.22
      mining: 0.15
      mosaic: 0.0
      small_boxes: true
      batch: 16
      accumulate_to: 1
      sgd: false
      muon: true
      learning_rate: 0.0015
      backbone_rate: 0.15
      frozen: 2
      fixed_norms: true
      anchor: 4.0
      imagenet: 0.0
      distil: 0.0
      final_rate: 0.02
      warm_up: 0.03
      momentum: 0.9
      weight_decay: 0.05
      seed: 8
      hardware: One core of an AMD EPYC, shared for part of the time
      data: Train splits, as in the stages before, with 200 rendered images.
    - model: former
      command: water-perception blend blended steady --out final; water-perception calibrate final river
        pool pond-close pond-wide rendered canal --confidence 0.4
      note: blended is the model that steady was trained from. The threshold is from a shorter run that
        left pond-wide out, on which calibrate's rule gave 0.35, and 0.45 with those images shrunk.
      blend:
      - model: steady
        command: water-perception train river river-again pool pond-close pond-wide rendered --from blended
          --recipe skimmer --set fixed_norms=true --set learning_rate=0.001 --set backbone_rate=0.15 --steps
          2800 --seed 6 --no-finish --out steady
        images:
          river: 395
          river-again: 395
          pool: 1409
          pond-close: 325
          pond-wide: 114
          rendered: 100
        from:
          model: blended
          share: 1.0
          command: water-perception blend anchored refit --out blended
          note: refit is the model that anchored was trained from.
          blend:
          - model: anchored
            command: water-perception train river pool pond-close pond-wide rendered --from refit --recipe
              skimmer --set imagenet=0.5 --set learning_rate=0.0015 --set backbone_rate=0.15 --steps 6200
              --seed 4 --no-finish --out anchored
            images:
              river: 395
              pool: 1409
              pond-close: 325
              pond-wide: 114
              rendered: 100
            from:
              model: refit
              share: 1.0
              command: water-perception train river pool pond-close pond-wide rendered --from mined --recipe
                refit --steps 3800 --seed 3 --no-finish --out refit
              images:
                river: 395
                pool: 1409
                pond-close: 325
                pond-wide: 114
                rendered: 100
              from:
                model: mined
                share: 1.0
                command: water-perception train river pool pond-close pond-wide rendered --from mid --recipe
                  skimmer --set learning_rate=0.0009 --set backbone_rate=0.15 --set mining=0.15 --steps
                  3400 --seed 2 --no-finish --out mined
                images:
                  river: 395
                  pool: 1409
                  pond-close: 325
                  pond-wide: 114
                  rendered: 100
                from:
                  model: mid
                  share: 1.0
                  command: water-perception train river pool pond-close pond-wide rendered --from skimmer
                    --recipe skimmer --set learning_rate=0.002 --set backbone_rate=0.15 --steps 8400 --seed
                    1 --no-finish --out skimmer
                  images:
                    river: 395
                    pool: 1409
                    pond-close: 325
                    pond-wide: 114
                    rendered: 100
                  from:
                    model: first stage
                    share: 1.0
                    command: water-perception train river pool pond-close pond-wide rendered --from imagenet
                      --minutes 61 --no-finish --out skimmer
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
                    data: 'Train splits. pond-close is pond''s images named IMG*, and pond-wide its others,
                      both without the 49 that show litter and have no box. ''rendered'' is from: water-perception
                      simulate rendered --training-images 200'
                  minutes: 56.7
                  steps: 4620
                  epochs: null
                  whole_images: false
                  image_size: 640
                  crop: 256
                  paste: 0.5
                  shores: 0.22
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
                  seed: 1
                  hardware: One core of an AMD EPYC
                  note: This is that run's checkpoint at the steps given. Its made-up banks had no signs
                    or boats.
                minutes: 38.6
                steps: 3400
                epochs: null
                whole_images: false
                image_size: 640
                crop: 256
                paste: 0.5
                shores: 0.22
                mining: 0.15
                mosaic: 0.0
                small_boxes: true
                batch: 16
                accumulate_to: 1
                sgd: false
                learning_rate: 0.0009
                backbone_rate: 0.15
                frozen: 2
                final_rate: 0.02
                warm_up: 0.03
                momentum: 0.9
                weight_decay: 0.05
                seed: 2
                hardware: One core of an AMD EPYC
                data: Train splits, as in the first stage, but with 100 rendered images.
              minutes: 40.9
              steps: 3800
              epochs: null
              whole_images: false
              image_size: 640
              crop: 256
              wide: 0.25
              paste: 0.5
              shores: 0.22
              mining: 0.15
              mosaic: 0.0
              small_boxes: true
              batch: 16
              accumulate_to: 1
              sgd: false
              learning_rate: 0.001
              backbone_rate: 1.0
              frozen: 5
              imagenet: 0.5
              final_rate: 0.02
              warm_up: 0.03
              momentum: 0.9
              weight_decay: 0.05
              seed: 3
              hardware: One core of an AMD EPYC
              data: Train splits, as in the stage before.
              note: 'mined is the skimmer of release 0.3.0. The recipe refit stands for: --recipe skimmer
                --set imagenet=0.5 --set frozen=5 --set backbone_rate=1 --set anchor=0 --set learning_rate=0.001'
            minutes: 114.7
            steps: 6200
            epochs: null
            whole_images: false
            image_size: 640
            crop: 256
            wide: 0.25
            paste: 0.5
            shores: 0.22
            mining: 0.15
            mosaic: 0.0
            small_boxes: true
            batch: 16
            accumulate_to: 1
            sgd: false
            learning_rate: 0.0015
            backbone_rate: 0.15
            frozen: 2
            anchor: 4.0
            imagenet: 0.5
            final_rate: 0.02
            warm_up: 0.03
            momentum: 0.9
            weight_decay: 0.05
            seed: 4
            hardware: One core of an AMD EPYC
            data: Train splits, as in the stage before.
          - model: refit
        minutes: 50.2
        steps: 2800
        epochs: null
        whole_images: false
        image_size: 640
        crop: 256
        wide: 0.25
        paste: 0.5
        shores: 0.22
        mining: 0.15
        mosaic: 0.0
        small_boxes: true
        batch: 16
        accumulate_to: 1
        sgd: false
        learning_rate: 0.001
        backbone_rate: 0.15
        frozen: 2
        fixed_norms: true
        anchor: 4.0
        imagenet: 0.0
        final_rate: 0.02
        warm_up: 0.03
        momentum: 0.9
        weight_decay: 0.05
        seed: 6
        hardware: One core of an AMD EPYC
        data: Train splits, as in the stages before. river-again is river's train split once more, which
          makes it half of the real views.
      - model: blended
  minutes: 100.0
  steps: 4029
  epochs: null
  whole_images: false
  image_size: 640
  crop: 256
  wide: 0.25
  plain: 0.4
  paste: 0.5
  shores: 0.35
  mining: 0.15
  mosaic: 0.0
  small_boxes: true
  batch: 16
  accumulate_to: 1
  sgd: false
  muon: true
  learning_rate: 0.001
  backbone_rate: 0.15
  frozen: 2
  fixed_norms: true
  anchor: 4.0
  imagenet: 0.0
  distil: 0.0
  final_rate: 0.02
  warm_up: 0.03
  momentum: 0.9
  weight_decay: 0.05
  seed: 22
  hardware: One core of an AMD EPYC, shared for part of the time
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
- Its real training images are of one river from bridges, one indoor pool, and ponds from close by and
  from the bank, all in good light. None is from a boat outdoors; canal shows how it does there.
- It has one class, and was not trained on real birds, buoys, boats or plants.
- Flat scraps without a shadow or a crease get low scores.
- Its threshold is for a boat. Small litter seen from a bridge, as in river, needs a confidence of 0.25,
  and improved finds more of it.
