web: HOST=0.0.0.0 DISK=${DISK:-wiped} exec bin/serve
