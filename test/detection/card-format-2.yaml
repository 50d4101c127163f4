format: 2
classes: [bottle, can]
image_size: 640
confidence: 0.3
architecture: {base: skimmer, rfaconv: false, slim_neck: false, asff: false, box_loss: wiou, uib: [], taps: [15, 18, 21]}
precisions: {int8: 0.3, float32: 0.31}
scores: {runtime: OpenVINO int8 on the CPU}
training: {command: water-perception train lake --from skimmer, from: {model: skimmer, share: 1.0}}
credits: [A survey of a lake]
licence: AGPL-3.0-only
limits: []
