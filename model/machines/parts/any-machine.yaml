# The coherence figures of a machine of no known family.
hotline: 1
