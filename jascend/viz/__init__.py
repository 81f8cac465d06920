"""Pictures of sweeps, timelines, buffers and lanes. Drawing needs the extra: `pip install 'jascend[viz]'`."""

from jascend.viz._buffers import buffers
from jascend.viz._lanes import lanes
from jascend.viz._sweeps import sweep
from jascend.viz._timelines import timeline

__all__ = ["buffers", "lanes", "sweep", "timeline"]
