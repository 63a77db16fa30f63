# The coherence figures of AMD's EPYC.
hotline: 1
