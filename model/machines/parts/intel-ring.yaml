# The coherence figures of Intel's processors whose cores are joined by a ring: the servers from Sandy Bridge to Broadwell.
hotline: 1
