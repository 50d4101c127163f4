"""Networks and losses. Importing this package imports torch and Ultralytics."""

from water_perception.environment import import_ultralytics_offline

import_ultralytics_offline()
