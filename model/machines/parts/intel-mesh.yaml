# The coherence figures of Intel's servers from Skylake-SP on, whose cores are joined by a mesh.
hotline: 1
