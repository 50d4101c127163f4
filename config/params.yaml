# Every parameter at its default. Copy it, and pass params_file:=COPY. Made by python -m water_perception.nodes.reference.
/**:
  ros__parameters:

    ## All nodes
    # Image or CompressedImage topics.
    cameras: ["camera/image_raw"]
    # Configure and activate without a lifecycle manager.
    autostart: true

    ## detector
    # A shipped name, a model folder, or a .pt or .onnx file.
    model: "skimmer"
    # Allow a .pt file, which can run any code as it loads.
    trust_model: false
    # auto, cpu, cuda, cuda:N or torch-cpu.
    device: "auto"
    # auto, int8, bfloat16 or float32.
    precision: "auto"
    # The most CPU threads for inference. 0 is one for each core.
    threads: 0
    # Longer side of the network's input. 0 is the model's.
    image_size: 0
    # Also look at this many tiles across and down, for large images.
    tiles: 1
    # Leave out what the tracker finds to be above the horizon, and enlarge the rest.
    skip_sky: false
    # Lowest score to publish. Unset: the model's.
    # confidence: 0.3
    # Overlap above which the weaker of two boxes is dropped.
    iou: 0.5
    # The most boxes for one frame.
    max_detections: 300

    ## tracker
    # Typical error of roll and pitch, in degrees.
    attitude_noise: 0.3
    # Typical roll and pitch that an exactly level pose leaves out, in degrees.
    level_attitude_noise: 2.0
    # Typical error of the heading, in degrees.
    heading_noise: 0.4
    # How far the boat's position wanders, as a plain GPS's does.
    position_noise: 0.0
    # Boxes farther away are dropped. 0 is 20 camera heights, and at least 15 m.
    max_range: 0.0
    # Smaller things are dropped.
    min_size: 0.02
    # Larger targets are dropped. Other classes have no limit.
    max_size: 3.0
    # How long a thing must be seen before it is published.
    confirm_time: 0.7
    # How long a track may be in plain view and not be seen.
    forget_time: 3.0
    # How long a track is kept out of view.
    memory: 600.0
    # Classes to collect; the rest are only mapped. debris covers all kinds of litter.
    target_classes: ["debris"]
    # Targets that pass through this polygon in base_frame are retired.
    collector: ""
    # The frame of all positions. Its z axis must point up.
    fixed_frame: "odom"
    # The boat's frame.
    base_frame: "base_link"
    # Height of the water above the origin of base_frame.
    water_level: 0.0
    # Added to image stamps: -0.1 if they are 0.1 s late.
    time_offset: 0.0
    # How long detections wait for their pose.
    pose_timeout: 0.5
    # Poses further apart than this are not interpolated.
    max_pose_gap: 1.1
    # For each camera, in place of CAM/camera_info.
    camera_info_topic: [""]
    # For each camera, in place of its images' frame_id.
    optical_frame: [""]
    # For each camera, a polygon around the boat's own hull, in fractions of the image.
    hull_mask: [""]
    # raw, rectified, or auto: rectified if the image topic has 'rect' in its last name.
    image_geometry: "auto"
    # For detections from another detector, if not as calibrated.
    image_width: 0
    # Goes with image_width.
    image_height: 0
    # Above 0: a fixed camera this high over the water, without TF.
    camera_height: 0.0
    # How far a fixed camera looks down, in degrees.
    camera_pitch: 0.0
    # Horizontal field of view in degrees, for want of a calibration.
    camera_fov: 0.0
    # The boat's speed over ground, for intercept points.
    cruise_speed: 1.0
    # The most stops on the route.
    route_stops: 20
    # Only targets inside this polygon in fixed_frame are routed to.
    operating_area: ""
    # The side of a cell of the density map.
    density_resolution: 2.0
    # A file in which the map survives a restart.
    state_file: ""
    # A NavSatFix topic. With it, exports are in WGS84.
    fix_topic: "gps/fix"
    # Where debris/save writes. Empty is ~/.ros/water_perception.
    export_folder: ""
    # 0 keeps ids unique across restarts. Any other is the first id.
    first_id: 0
