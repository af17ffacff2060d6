import os

from hypothesis import settings

# OpenAL picks its driver once a process, and no test may sound through the speakers.
os.environ.setdefault("ALSOFT_DRIVERS", "null")

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")
