"""The detector and the tracker over a recording: the run, its truth, its scores and its report."""
