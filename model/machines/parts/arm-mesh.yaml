# The coherence figures of Arm servers.
hotline: 1
