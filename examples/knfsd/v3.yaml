hotline: 1
extends: [knfsd-7, common.yaml]
